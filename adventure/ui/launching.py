"""What is left out of a launch, to bring the first frame forward."""

import gc
import os
import sys
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

UNUSED = {
    # Pydantic's plugins and time zones.
    "importlib.metadata": "entry_points",
    "zoneinfo": "ZoneInfo ZoneInfoNotFoundError",
    # Textual's colour charts, and its command palette with a dozen widgets behind it.
    "rich.table": "Table",
    "textual.command": """
        CommandListItem CommandPalette DiscoveryHit Hit Hits Provider SimpleProvider""",
}
"""Names that our libraries import, slowly, for features that the game leaves off."""


class Postponed(ModuleType):
    """Stands in for a module, which is imported if one of `names` is used or any other is named."""

    def __init__(self, module: str, names: list[str]) -> None:
        super().__init__(module)
        vars(self).update({name: _Promise(self, name) for name in names})

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


class _Promise:
    def __init__(self, module: Postponed, name: str) -> None:
        self._keep = partial(module.__getattr__, name)

    def __call__(self, *arguments: object, **options: object) -> Any:
        return self._keep()(*arguments, **options)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._keep(), name)

    def __mro_entries__(self, bases: object) -> tuple[()]:
        """The palette's list of themes is a subclass, and is never made."""
        return ()


def travel_light() -> None:
    """Call it before pydantic and Textual are imported."""
    # Starting up makes many objects and frees few.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for module, names in UNUSED.items():
        sys.modules.setdefault(module, Postponed(module, names.split()))
    # asyncio loads OpenSSL if it can, and the game opens no connections.
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]


def settle_in() -> None:
    """The launch is over: from here on, imports and garbage are dealt with as usual."""
    for module in UNUSED:
        if isinstance(sys.modules.get(module), Postponed):
            del sys.modules[module]
    gc.freeze()
    gc.enable()
