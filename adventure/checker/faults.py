"""A fault in content, and a way to visit every part of a file."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from adventure.catalog.loader import Catalog

T = TypeVar("T")


class Fault(NamedTuple):
    file: str
    key: str
    cause: str

    def describe(self, catalog: Catalog) -> str:
        """Packs come last, and ours is checked before it ships, so the last layer is named."""
        source = catalog.sources(self.file)[-1]
        return ": ".join(str(part) for part in (source, self.key, self.cause) if part)


def find_all(wanted: type[T], value: object, key: str = "") -> Iterator[tuple[str, T]]:
    """Everything of one type inside a loaded file, with its dotted key."""
    if isinstance(value, wanted):
        yield key, value
    if isinstance(value, BaseModel):
        value = vars(value)
    if isinstance(value, tuple):
        value = {str(number): each for number, each in enumerate(value, 1)}
    if isinstance(value, Mapping):
        for name, each in value.items():
            yield from find_all(wanted, each, f"{key}.{name}" if key else name)
