"""Plain English before a match, while a team is being chosen or built."""

from collections.abc import Collection

from adventure.actions import Action
from adventure.events import Event
from adventure.modes.bowl.clubhouse import Clubhouse
from adventure.modes.bowl.interpreter import Interpreter, reply
from adventure.modes.bowl.phrasebook import Found
from adventure.modes.bowl.utterance import Utterance
from adventure.parser.words import singular


class ClubTalk(Interpreter):
    def __init__(self, clubhouse: Clubhouse) -> None:
        super().__init__(clubhouse.catalog)
        self.clubhouse = clubhouse

    def names(self) -> Collection[str]:
        return {*self.clubhouse.clubs(), *self.clubhouse.goods()}

    def tags(self) -> frozenset[str]:
        return frozenset({"club", "build" if self.clubhouse.draft else "teams"})

    def report(self, name: str, about: str) -> list[Event]:
        return self.clubhouse.describe() if name == "teams" else []

    def exact(self, text: str) -> Action | None:
        words = self.lexicon.words(text)
        if "?" in text or self.lexicon.has(words[:1], "enquiring"):
            return None
        if self.lexicon.has(words, "negating"):
            return None
        action = self.clubhouse.read(text)
        return action if action and (action.target or len(words) == 1) else None

    def command(self, said: Utterance, found: list[Found]) -> Action:
        if named := self.by_its_nouns(said):
            return named
        if said.denies(found[0].places):
            return reply("remarks.refrain")
        if said.asks:
            return Action("look")
        return self.clubhouse.read(found[0].entry.means) or Action("play")

    def by_its_nouns(self, said: Utterance) -> Action | None:
        words, lexicon = said.words, self.lexicon
        named = [at for at, w in enumerate(words) if said.is_noun(w) or said.is_noun(singular(w))]
        if not any(words[at].isalpha() for at in named):
            return None
        if said.denies(named):
            return reply("remarks.refrain")
        verb = next((w for w in words if lexicon.verbs.get(w) in ("build", "sack")), "play")
        versus = [at for at, word in enumerate(words) if word in lexicon.sets["versus"]]
        nouns = [words[at] for at in sorted((*named, *versus))]
        looks = said.asks and not said.has("modal")
        return self.clubhouse.read(" ".join(["look" if looks else verb, *nouns]))
