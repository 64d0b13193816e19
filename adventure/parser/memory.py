"""What the parser remembers from one line to the next."""

import re

from pydantic import BaseModel

MENTIONS_KEPT = 12
PASSAGES_KEPT = 30


class Gap(BaseModel, defer_build=True):
    """A command with a hole in it, which an answer or OOPS fills."""

    before: str
    after: str
    options: tuple[str, ...] = ()
    """The ids of the nouns on offer."""
    closed: bool = False
    """Only those nouns will do."""

    def filled(self, text: str) -> str:
        # The article that he typed may not suit what fills the gap: `an cart`, `the your cash`.
        articles = "an?|the" if text.startswith("your ") else "an"
        return re.sub(rf"\b(?:{articles}) $", "", self.before) + text + self.after


class ParserMemory(BaseModel):
    """Saved beside the state, and no part of a replay's result."""

    mentioned: list[str] = []
    """The nouns that a pronoun may mean, the latest last."""
    told: list[str] = []
    """The latest passages, whose words can be named as scenery."""
    place: str = ""
    passages_here: int = 0
    """How many of them were told in this place."""
    dealt_with: str = ""
    """What the player last aimed a command at, or its owner."""
    last: str = ""
    question: Gap | None = None
    slip: Gap | None = None
    errors: int = 0
    """How many commands in a row have not been understood."""

    def forget_question(self) -> None:
        if self.question:  # Setting a model's field is slow enough to be worth a test.
            self.question = None

    def mention(self, noun_id: str) -> None:
        if noun_id in self.mentioned:
            self.mentioned.remove(noun_id)
        self.mentioned.append(noun_id)
        del self.mentioned[:-MENTIONS_KEPT]

    def hear(self, passage: str) -> None:
        if passage not in self.told_here():
            self.passages_here += 1
        if passage in self.told:
            self.told.remove(passage)
        self.told.append(passage)
        del self.told[:-PASSAGES_KEPT]

    def arrive(self, place: str) -> None:
        self.place, self.passages_here = place, 0

    def told_here(self) -> list[str]:
        return self.told[-self.passages_here :] if self.passages_here else []
