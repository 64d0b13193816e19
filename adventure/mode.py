"""What a Session needs from the game it drives: a jib, a season or a match."""

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple

from pydantic import BaseModel

from adventure.actions import Action, Preview, Refusal
from adventure.events import Event, Happening, Name
from adventure.reply import Ending, View


class Setup(BaseModel, frozen=True, extra="forbid"):
    """Everything that decides how a run starts. With the log, it replays the run."""

    mode: Literal["jib", "season", "bowl"] = "jib"
    seed: str
    name: str = ""
    daily: bool = False
    background: int | None = None
    feature: int | None = None
    encounter: int | None = None
    alley: bool = False
    packs: tuple[str, ...] = ()


class Noun(NamedTuple):
    """Something the player can refer to."""

    id: str
    name: Name
    words: tuple[str, ...]
    """The words and phrases that name it. The other words of its name serve as adjectives."""
    tags: frozenset[str] = frozenset()
    """The parser heeds `person`, `friend`, `held`, `loose`, `for_sale`, `way` and `scenery`."""
    owner: str = ""
    """The id of whoever has it, for `the geezer's wallet` and `his wallet`."""
    count: int = 1  # type: ignore[assignment]  # Hides tuple.count, which is never used.


class Answer(NamedTuple):
    """A reply that a character is waiting for. It is tried before any verb."""

    phrases: tuple[str, ...]
    action: Action


class Cue(NamedTuple):
    """Words that have an answer of their own here, unless the rules make something of them."""

    verbs: tuple[str, ...]
    nouns: tuple[str, ...]
    result: Action | str
    """What is done, or a command to read in their place."""
    about: str = ""
    """The id of the noun that it was written for."""
    by_name: bool = False
    """Any name of that noun will do, as well as `nouns`."""
    conspicuous: bool = False
    """It is what the scene is about, so its verb alone is enough."""
    general: bool = False
    """It gives way to one that is more particular."""


class Scope(NamedTuple):
    grammar: str
    """The file in content/vocabulary/ whose verbs apply, on top of those common to all."""
    nouns: tuple[Noun, ...] = ()
    answers: tuple[Answer, ...] = ()
    player: str = ""
    """His name, by which a line may tell what he does."""


class Mode(ABC):
    @abstractmethod
    def begin(self) -> list[Happening]:
        """Play the opening of a new game. A restored game has already had it."""

    @abstractmethod
    def snapshot(self) -> str:
        """The whole state, as JSON."""

    @abstractmethod
    def restore(self, snapshot: str) -> None: ...

    @abstractmethod
    def scope(self) -> Scope: ...

    @abstractmethod
    def preview(self, action: Action) -> Preview:
        """Say what the action would risk, or raise `Refusal`. Changes nothing."""

    @abstractmethod
    def apply(self, preview: Preview) -> list[Happening]:
        """Carry out a preview made of the present state."""

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def ending(self) -> Ending | None: ...

    def explain(self, refusal: Refusal) -> Event:
        return Event(refusal.key, refusal.facts)

    def shorthand(self, text: str) -> Action | None:
        """Read a command in the mode's own notation, ahead of the parser. May refuse."""
        return None

    def sights(self) -> list[tuple[str, str]]:
        """Words for what can be seen down each way, after its id. The plainest come first."""
        return []

    def cues(self) -> tuple[Cue, ...]:
        """Asked for only when a line comes to nothing, since they take some reading."""
        return ()

    def manual(self, verb: str, words: str) -> list[Event]:
        """The mode's own answer to `help` or `verbs`, where it has one."""
        return []

    def wording(self, action: Action) -> str:
        """How to type an action that the grammar has no words for, such as a line of dialogue."""
        return ""

    def automatic(self) -> Action | None:
        """The computer's next move, which the Session applies and logs like a player's."""
        return None

    def alarm(self) -> str:
        """Names the danger in front of the player. A chain of commands stops at a new one."""
        return ""
