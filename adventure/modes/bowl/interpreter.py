"""Takes a typed line for notation, for a command common to every mode, or for plain English."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from adventure.actions import Action, Refusal
from adventure.catalog.loader import Catalog
from adventure.events import Event
from adventure.modes.bowl import manual
from adventure.modes.bowl.lexicon import MOST_WORDS, lexicon
from adventure.modes.bowl.nouns import is_square
from adventure.modes.bowl.phrasebook import Found, phrasebook
from adventure.modes.bowl.sentence import heading
from adventure.modes.bowl.utterance import Utterance
from adventure.parser.english import english

REPLY = "reply"
"""The verb of an action that only tells the phrasebook's entry named by its `target`."""


def reply(key: str, about: str = "") -> Action:
    return Action(REPLY, key, about)


def _is_for_the_session(said: Utterance, found: list[Found]) -> bool:
    """`save it for later` is no saved game, and the match can answer `what now?` for nothing."""
    if (shared := said.common_command()) is None:
        return False
    rivals = [each.places for each in found if not (each.entry.vague or each.entry.common)]
    if shared.sense.verb in said.sets["yielding"] and said.words[0] not in said.sets["filing"]:
        return not rivals
    return not any(0 in places and len(places) >= shared.fixed for places in rivals)


def _could_be_asked(said: Utterance, found: Found) -> bool:
    """`who is covering him?` wants a fact, and is no proposal to cover him."""
    if found.kind == "orders":
        return said.words[0] not in said.sets["factual"] or said.has("supposing")
    return found.kind != "remarks" or not found.entry.vague


def _wants_a_page(said: Utterance) -> bool:
    """`what's following up?` does not follow up, but `what if I pass?` wants the odds."""
    opens = said.words[0] in said.sets["defining"] and not said.has("supposing")
    return opens or said.has("explaining")


class Interpreter(ABC):
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.lexicon = lexicon(catalog)

    @abstractmethod
    def names(self) -> Collection[str]:
        """The words for whoever and whatever is on hand."""

    @abstractmethod
    def tags(self) -> frozenset[str]:
        """What is true now, for the entries' conditions."""

    @abstractmethod
    def exact(self, text: str) -> Action | None:
        """The line as notation, if it can be nothing else."""

    @abstractmethod
    def command(self, said: Utterance, found: list[Found]) -> Action:
        """What the first of these entries has him do."""

    @abstractmethod
    def by_its_nouns(self, said: Utterance) -> Action | None:
        """What to make of a line that fits no entry."""

    @abstractmethod
    def report(self, name: str, about: str) -> list[Event]: ...

    def subject(self, said: Utterance) -> str:
        """Whom a question is about."""
        return ""

    def tags_of(self, said: Utterance) -> set[str]:
        """What is true of the line, for the entries' conditions."""
        facts = {
            "asks": said.asks,
            "explaining": said.has("explaining"),
            "somebody": bool(self.subject(said)),
            "steered": any(is_square(w) or heading(self.lexicon, [w]) for w in said.words),
        }
        return {tag for tag, true in facts.items() if true}

    def read(self, text: str) -> Action | None:
        """None leaves the line to the parser."""
        words = self.lexicon.words(text)
        if not words or len(words) > MOST_WORDS or (len(words) == 1 and words[0].isdigit()):
            return None
        if action := manual.definition(self.catalog, text) or self.exact(text):
            return action
        said = Utterance(self.catalog, text, self.names())
        if not said.words:
            return None
        find, tags = said.book.find, self.tags() | self.tags_of(said)
        found = find(said.wordings(said.words), tags, said.asks)
        if _is_for_the_session(said, found):
            return None
        if said.strange:
            raise Refusal("bowl_no.word", word=said.strange[0][:30])
        if said.asks:
            found = [each for each in found if _could_be_asked(said, each)]
        else:
            main = find(said.wordings(said.without_reasons), tags, asks=False)
            found = main if main and not main[0].entry.vague else found
        return self._meaning(said, found)

    def tell(self, action: Action) -> list[Event]:
        """The words of a reply."""
        entry = phrasebook(self.catalog).entries[action.target]
        told = [event for name in entry.shows for event in self.report(name, action.using)]
        return told + [Event("bowl_replies.said", {}, self.tags(), entry.say)] * bool(entry.say)

    def _meaning(self, said: Utterance, found: list[Found]) -> Action:
        firm = bool(found) and not found[0].entry.vague
        if not (firm and found[0].kind in ("questions", "remarks")) and (
            _wants_a_page(said)
            and not self.subject(said)
            and (page := manual.page(self.catalog, said.words))
        ):
            return page
        if not firm and (action := self.by_its_nouns(said)):
            return action
        if not found:
            return self._last_resort(said)
        key, entry, places = found[0]
        if entry.common:
            return reply("remarks.refrain") if said.denies(places) else Action(entry.common)
        if entry.means or entry.picks:
            return self.command(said, found)
        return reply(key, self.subject(said))

    def _last_resort(self, said: Utterance) -> Action:
        if said.asks:
            return manual.page(self.catalog, said.words) or reply("questions.unknown")
        opener = next((word for word in said.words if word not in said.sets["idle"]), "")
        acts = english(self.catalog).is_verb(opener) and not said.has("stating")
        return reply("remarks.gesture" if acts else "remarks.unknown")
