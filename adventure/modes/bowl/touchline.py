"""Plain English during a match: orders, answers to its questions, and questions about it."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

from adventure.actions import Action
from adventure.bowl.pitch import NOWHERE
from adventure.bowl.state import Order, Player
from adventure.events import Event
from adventure.modes.bowl import answers, casting, descriptions, reports
from adventure.modes.bowl.interpreter import Interpreter, reply
from adventure.modes.bowl.nouns import Nouns, is_square
from adventure.modes.bowl.phrasebook import Entry, Found
from adventure.modes.bowl.sentence import heading
from adventure.modes.bowl.utterance import Utterance
from adventure.modes.bowl.wording import Wording
from adventure.modes.bowl.writing import command_for
from adventure.parser.english import english

FREE = ("look", "teams", "map", "recap", "leave")
"""These spend nothing, so a guess at one needs no confirming."""


class Touchline(Interpreter):
    def __init__(
        self,
        words: Wording,
        nouns: Nouns,
        notation: Callable[[str], Action | None],
        squad: Sequence[Player],
        moment: Collection[str],
    ) -> None:
        """`squad` is who takes orders, and `moment` is what only the mode knows to be true."""
        super().__init__(words.catalog)
        self.words, self.game, self.nouns = words, words.game, nouns
        self.notation, self.squad, self.moment = notation, squad, moment

    def names(self) -> Collection[str]:
        named = self.nouns.named.keys() - self.lexicon.sets["self"]
        return {*named, *self.game.book.formations, *descriptions.labels(self.game, self.lexicon)}

    def tags(self) -> frozenset[str]:
        match, carrier = self.game.match, self.game.carrier
        tags = {*self.moment, f"asked:{match.question.kind}" if match.question else match.phase}
        if match.ball != NOWHERE:
            tags.add("loose" if carrier is None else ("ours", "theirs")[carrier.side])
        if match.question and "accept" in match.question.options:
            tags |= {"rolling", "yes_or_no"}
        if "asked:follow" in tags:
            tags.add("yes_or_no")
        return frozenset(tags)

    def report(self, name: str, about: str) -> list[Event]:
        named = [self.game.players[int(each)] for each in about.split()]
        return reports.REPORTS[name](reports.Asker(self.words, self._lead(), self.squad, named))

    def _lead(self) -> Player | None:
        """Whom `I` and `me` stand for: the Boor, or else the coach's man of the moment."""
        game = self.game
        ours = [
            each for each in game.sides[0] if each.id in (game.match.carrier, game.match.active)
        ]
        return self.nouns.me or min(ours, key=lambda each: each is not game.carrier, default=None)

    def exact(self, text: str) -> Action | None:
        words, nouns, lexicon = self.lexicon.words(text), self.nouns, self.lexicon
        if "?" in text or lexicon.has(words[:1], "enquiring"):
            return None
        if len(words) > 1 and lexicon.has(words, "negating"):
            return None
        if option := answers.answer(self.game, lexicon, nouns.named, words):
            return Action("answer", option)
        pointed = any(
            nouns.is_noun(word) and word not in lexicon.sets["self"] and spelt != "one"
            for word, spelt in zip(words, lexicon.spelt(text), strict=True)
        )
        pointed = pointed or lexicon.verb(words[:1]) == "formation"
        # In `go 2 squares forward`, the number is nobody's shirt.
        if any(a.isdigit() and b in ("squares", "steps") for a, b in pairwise(words[:-1])):
            return None
        if lexicon.has(words, "describing") and "one" in lexicon.spelt(text):
            return None
        if (len(words) > 1 and not pointed) or lexicon.has(words, "stating"):
            return None
        if not all(map(self._is_notation, words)):
            return None
        action = self.notation(text)
        if action and action.verb == "place" and self.game.match.phase == "turn":
            return None  # `put the boot in`
        answering = self.game.match.question and not words[0].isdigit()
        if action and answering and action.verb not in (*FREE, "auto"):
            return None
        return action if action and not casting.is_open(action) else None

    def _is_notation(self, word: str) -> bool:
        """`blocks` and `blizt` are, but `clock` is no slip for `block`."""
        known = (*self.lexicon.known, *self.game.book.formations)
        if (
            self.nouns.is_noun(word)
            or word in known
            or word.removesuffix("s") in self.lexicon.verbs
        ):
            return True
        mended = self.lexicon.mend(word, [*self.nouns.named, *self.game.book.formations])
        return mended != word and not english(self.catalog).knows(word)

    def subject(self, said: Utterance) -> str:
        players = descriptions.mentioned(said, self.nouns, self._lead())
        return " ".join(str(player.id) for player in players)

    def by_its_nouns(self, said: Utterance) -> Action | None:
        if option := answers.described(said, self.nouns):
            return self._answer(option, doubted=said.asks)
        if any(map(is_square, said.words)) and not self.game.match.question:
            entry = Entry(has=(), means="move", unsure=True)
            first = next(at for at, word in enumerate(said.words) if is_square(word))
            return self._order(said, [Found("orders.", entry, frozenset({first}))])
        return None

    def command(self, said: Utterance, found: list[Found]) -> Action:
        if found[0].entry.picks:
            return self._pick(said, found)
        if found[0].kind == "orders" and said.denies(found[0].places):
            allowed = [e for e in found if e.kind == "orders" and not said.denies(e.places)]
            return self._order(said, allowed) if allowed else reply("remarks.refrain")
        return self._order(said, found)

    def _pick(self, said: Utterance, found: list[Found]) -> Action:
        entry = found[0].entry
        claimed = frozenset[int]().union(*(each.places for each in found))
        picked = [
            answers.pick(self.game, each.entry.picks, said.denies(each.places, claimed))
            for each in found
            if each.entry.picks and each.entry.vague == entry.vague
        ]
        if not picked[0]:
            return reply("questions.no_such_option")
        spare = said.unexplained(found[0].key, claimed)
        doubted = len(set(picked)) > 1 or len(spare) > (0 if entry.vague else 3)
        return self._answer(picked[0], doubted or entry.unsure or _wavers(said))

    def _answer(self, option: str, doubted: bool) -> Action:
        shown = command_for(self.words, Order("answer", how=option)) if doubted else ""
        return Action("answer", option, said=shown)

    def _order(self, said: Utterance, found: list[Found]) -> Action:
        orders = [each for each in found if each.kind == "orders" and not each.entry.vague]
        others = [e for e in orders[1:] if e.places.isdisjoint(found[0].places)]
        others = [each for each in others if each.entry.means != found[0].entry.means]
        # Of `pick it up and then throw it`, the first half is offered.
        before = [e for e in others if said.joins(max(e.places), min(found[0].places))]
        key, entry, places = (*before, found[0])[0]
        kept = self._notation_words(said, entry, places)
        action = self.notation(" ".join(kept.values())) or Action("look")
        lead = self._lead()
        if (
            entry.means.startswith("move")
            and not entry.toward
            and lead
            and not (action.actor or action.target)
        ):
            # Squares are counted from somebody.
            action = self.notation(" ".join([str(lead.number), *kept.values()])) or action
        if action.verb in FREE:
            return action
        described = said.book.descriptions(said.words)
        explained = {*kept, *(at for each in found for at in each.places)}.union(
            *described.values()
        )
        doubted = (
            entry.unsure
            or entry.vague
            or _wavers(said)
            or any(not e.places <= kept.keys() for e in others)
        )
        talk = any(each.kind == "remarks" and not each.entry.vague for each in found)
        doubted = doubted or talk or bool(said.unexplained(key, explained))
        if action.verb not in casting.CAST:
            shown = " ".join(kept.values())
            return action._replace(said=shown if doubted else "")
        named = any(word in self.nouns.named or word.isdigit() for word in kept.values())
        if said.has("anybody") or not (named or said.has("speaker")):
            # Nobody in particular was told to, so whoever is best placed may.
            told = action.actor and named and self.game.players[int(action.actor)] is not lead
            action = action if told else action._replace(actor="")
        cast = casting.Casting(self.words, self.squad, None if said.has("anybody") else lead)
        action, shown, chosen = cast.complete(
            action, entry, descriptions.Description.of(said, self.nouns)
        )
        return action._replace(said=shown if doubted or chosen else "")

    def _notation_words(
        self, said: Utterance, entry: Entry, places: frozenset[int]
    ) -> dict[int, str]:
        """The entry's command among the line's own nouns, by where each stood."""
        sets, named = self.lexicon.sets, self.nouns.named
        in_a_reason = any(said.without_reasons[at] != said.words[at] for at in places)
        words = said.words if in_a_reason or said.asks else said.without_reasons
        kept: dict[int, str] = {}
        steers = entry.means in ("move", "place") and not entry.toward
        for at, word in enumerate(words):
            following = words[at + 1] if at + 1 < len(words) else ""
            if at in places and not self.nouns.is_noun(word):
                continue
            if word in sets["self"]:
                wanted = word in named and entry.whom == "ours" and at > min(places)
                wanted = wanted and not entry.toward and word != "i" and at not in places
            elif word in named:
                wanted = named[word].side == 0 or entry.whom == "theirs"
            elif word in (*sets["ours"], *sets["theirs"], *sets["agent"], *sets["waypoint"]):
                wanted = self.nouns.is_noun(following) and following not in sets["self"]
            elif word in self.game.book.formations or word in sets["wall"]:
                wanted = entry.means in ("pass", "formation")
            else:
                aims = steers and at > min(places) and bool(heading(self.lexicon, [word]))
                wanted = aims or self.nouns.is_noun(word)
            if wanted:
                kept[at + len(words) * (following in said.sets["paces"])] = word
        kept[min(places)] = f"{entry.means} {kept.get(min(places), '')}".strip()
        return dict(sorted(kept.items()))


def _wavers(said: Utterance) -> bool:
    return said.asks or said.respelt or said.has("hedging")
