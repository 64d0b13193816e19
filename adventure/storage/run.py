"""What a save and a leaderboard row both say about a run."""

import json
from collections.abc import Iterable
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, ValidationError, model_validator

from adventure.actions import Action
from adventure.mode import Setup
from adventure.storage.text import MAX_SEED, daily_date, one_line
from adventure.storage.versions import RULES

Text = Annotated[str, Field(max_length=MAX_SEED), AfterValidator(one_line)]
Seconds = Annotated[float, Field(ge=0, lt=1e9)]
Unranked = Literal[
    "",
    "undo",
    "hint",
    "practice",
    "pack",
    "earlier_save",
    "repeat",
    "past_daily",
    "carried_on",
    "restarted",
    "old_rules",
    "edited",
    "unrecorded",
    "example",
]
"""Each reason is a deck in content/prose/unranked.toml."""


class Run(BaseModel, defer_build=True):
    rules: Text = RULES
    """The rules that the log began under."""
    run_id: Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,64}$")]
    seed: Text
    """As the player typed it. The rules see only `setup.seed`."""
    setup: Setup
    first: bool = False
    """A first attempt at a seed that the game chose."""
    typed: bool = True
    """Every move was typed at a terminal."""
    unranked: Unranked = ""
    seconds: Seconds = 0
    distance: Annotated[int, Field(ge=0, le=10_000)] = 0
    splits: list[Seconds] = []

    @model_validator(mode="after")
    def _daily_has_a_date(self) -> Self:
        if self.setup.daily:
            daily_date(self.setup.seed)
        return self

    @property
    def day(self) -> date | None:
        return daily_date(self.setup.seed) if self.setup.daily else None

    def own_fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in Run.model_fields}


class Log:
    """A run's actions. Each is encoded once, so that a long run saves as fast as a short one."""

    def __init__(self, actions: Iterable[Action] = ()) -> None:
        self.actions = list(actions)
        self._encoded: list[str] = []

    def __len__(self) -> int:
        return len(self.actions)

    def cut(self, length: int) -> None:
        del self.actions[length:], self._encoded[length:]

    def encode(self, separator: str) -> str:
        self._encoded += map(_encode, self.actions[len(self._encoded) :])
        return separator.join(self._encoded)


def _encode(action: Action) -> str:
    fields = list(action)
    while len(fields) > 1 and not fields[-1]:
        fields.pop()
    return json.dumps(fields, separators=(",", ":"))


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    key = ".".join(map(str, fault["loc"]))
    return one_line(f"{key}: {fault['msg']}" if key else fault["msg"])[:200]
