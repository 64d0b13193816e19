"""Reads content/ and any packs laid over it, a file at a time and only when asked."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import tomli
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

import content

T = TypeVar("T")

MAX_FILE_BYTES = 2_000_000


class ContentError(Exception):
    def __init__(self, file: object, key: str, cause: str) -> None:
        super().__init__(f"{file}: {key}: {cause}" if key else f"{file}: {cause}")


class Schema(BaseModel):
    """The base of every content model. A misspelt key is an error, never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Catalog:
    """A pack mirrors content/: its tables merge into ours and its lists extend ours."""

    def __init__(self, packs: tuple[str, ...] = ()) -> None:
        for pack in packs:
            if not Path(pack).is_dir():
                raise ContentError(pack, "", "no such pack folder")
        self.roots = [Path(content.__file__).parent, *map(Path, packs)]
        self._loaded: dict[str, object] = {}

    def load(self, name: str, shape: type[T]) -> T:
        """The file `name`.toml, validated as `shape`."""
        if name not in self._loaded:
            sources = self.sources(name)
            if not sources:
                raise ContentError(f"{name}.toml", "", "no such file")
            merged: dict[str, Any] = {}
            for source in sources:
                # Validating each layer pins a fault on the file that brought it.
                merged = _merge(merged, _read(source)) if merged else _read(source)
                valid = _validate(merged, shape, source)
            self._loaded[name] = valid
        return cast(T, self._loaded[name])

    def tables(self, name: str, shape: type[dict[str, T]]) -> dict[str, T]:
        """Like `load`, for a file of tables that need not be there."""
        if name not in self._loaded and not self.sources(name):
            self._loaded[name] = {}
        return self.load(name, shape)

    def sources(self, name: str) -> list[Path]:
        return [file for root in self.roots if (file := root / f"{name}.toml").is_file()]

    def names(self, folder: str) -> list[str]:
        """The files in a folder of content, without their ending."""
        folders = [root / folder for root in self.roots if (root / folder).is_dir()]
        found = {file.name for each in folders for file in each.iterdir()}
        return sorted(
            name.removesuffix(".toml")
            for name in found
            if name.endswith(".toml") and not name.startswith(".")
        )


@cache
def open_catalog(packs: tuple[str, ...] = ()) -> Catalog:
    return Catalog(packs)


def _read(source: Path) -> dict[str, Any]:
    try:
        if source.stat().st_size > MAX_FILE_BYTES:
            raise ContentError(source, "", f"larger than {MAX_FILE_BYTES:,} bytes")
        return tomli.loads(source.read_bytes().decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ContentError(source, "", "not UTF-8 text; save it again as UTF-8") from None
    except (OSError, tomli.TOMLDecodeError, RecursionError) as error:
        raise ContentError(source, "", str(error)) from None


def _merge(base: Any, layer: Any) -> Any:
    if isinstance(base, dict) and isinstance(layer, dict):
        return base | {key: _merge(base.get(key), value) for key, value in layer.items()}
    if isinstance(base, list) and isinstance(layer, list):
        return base + layer
    return layer


_adapter = cache(TypeAdapter)


def _validate(data: dict[str, Any], shape: Any, source: Path) -> object:
    try:
        return _adapter(shape).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise ContentError(source, ".".join(map(str, first["loc"])), first["msg"]) from None
