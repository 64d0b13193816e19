"""For a command that fails as a whole: act on as much of it as makes sense."""

from collections.abc import Iterator

from adventure.actions import Preview
from adventure.parser.heading import way_in
from adventure.parser.padding import padding
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader
from adventure.parser.results import Failure, Parse
from adventure.parser.words import JOINS, Words

SUBJECTS = frozenset({"he", "she", "they", "i", "we", "who", "which"})
"""These begin a clause, as in `take the money he dropped`."""


class Gist:
    """Each rewording is a guess: it is shown to the player, and confirmed before a crime."""

    def __init__(self, reader: Reader, failure: Failure, patience: Patience) -> None:
        self.reader = reader
        self.lookup = reader.lookup
        self.language = reader.language
        self.sets = reader.language.sets
        self.failure = failure
        self.clause = failure.clause
        self.words = failure.clause.words
        self.patience = patience

    def parse(self) -> Parse | None:
        """`nick the shiny wallet while he jumps about` is `nick the wallet`."""
        if main := self._first(self._main_clauses()) or self._first(self._ways()):
            return main
        if self.failure.kind == "verb" or not self.language.is_verb(self.words[0]):
            return self._order_at_the_bar()
        for stop in self._ends():
            parse = self._read(self.clause.typed(0, stop))
            if parse and self._stands_alone(parse, self.words[stop:]):
                return parse
        return self._first(self._rewordings())

    def _order_at_the_bar(self) -> Parse | None:
        """`two beers please, one for me and one for him`"""
        for stop in range(min(len(self.words) - 1, 3), 0, -1):
            found = self.lookup.find(self.words[:stop])
            if found and any("for_sale" in each.noun.tags for each in found.candidates):
                wanted = self.words[stop] in (",", "for", "please", "to")
                return self._read(f"buy {self.clause.typed(0, stop)}") if wanted else None
        return None

    def _main_clauses(self) -> Iterator[str]:
        """`when he turns his back I grab it` is `grab it`."""
        words = self.words
        if words[0] in self.sets["subordinate"] and not self.clause.text.rstrip().endswith("?"):
            for at in range(len(words) - 1, 1, -1):
                if words[at - 1] in (",", "i", "ill") and words[at] in self.language.core.openers:
                    yield self.clause.typed(at, len(words))

    def _ways(self) -> Iterator[str]:
        """A way of going with a turning in it, or the bare name of what lies down one."""
        if not self.lookup.all_english(self.clause) and self.words[0] == "try":
            return
        going = self.words[0] in self.sets["going"]
        way = (
            way_in(self.words[1:], self.lookup, partly=bool({"to", "for", "of"} & {*self.words}))
            if going
            else None
        )
        if not way and "down" in self.words and self.language.is_verb(self.words[0]):
            way = way_in(self.words[self.words.index("down") + 1 :], self.lookup)
        asks = self.words[0] in (*self.sets["questioning"], *self.sets["stating"])
        if way := way or (None if asks else self.lookup.glimpsed(self.words)):
            yield f"go {self.reader.names[way.id]}"

    def _ends(self) -> Iterator[int]:
        """Where the detail may begin: the latest place first, and never after the fault."""
        links = self.language.prepositions | JOINS
        for at in range(min(self.failure.stop, len(self.words) - 1), 0, -1):
            word = self.words[at]
            if word in self.sets["subordinate"] or (at > 1 and word in links | SUBJECTS):
                yield at
            elif at > 1 and self.clause.has_article(at) and self._tells_of_the_past(at):
                yield at  # `take the money the poet dropped`

    def _tells_of_the_past(self, at: int) -> bool:
        irregular = {"left", "put", "lost", *padding(self.language).irregular}
        return any(word.endswith("ed") or word in irregular for word in self.words[at + 1 :])

    def _stands_alone(self, parse: Parse, detail: Words) -> bool:
        """`throw can at qqq` and `hit him with qqq` each lack a noun that matters."""
        action = parse.actions[0]
        opens = self.words[0] in (*self.language.prepositions, "i")
        if opens or action.verb in self.language.common.verbs:
            return False
        if action.verb == "use" and detail[0] == "to" and self.lookup.english.is_verb(detail[1]):
            return detail[1] in self.sets["in_earnest"] and self.lookup.acts(action)
        if detail[0] == "that" and len(detail) == len(self.words) - 1:
            return False  # It points at the verb's own noun: `get that ticket`.
        if detail[0] in self.sets["subordinate"]:
            return detail[0] != "if" or action.verb not in self.sets["looking"]
        if detail[0] in SUBJECTS or (
            detail[0] in ("off", "from") and action.verb in self.sets["thefts"]
        ):
            return bool(action.target)
        if detail[0] == "to" and len(detail) > 2 and self.language.is_verb(detail[1]):
            return bool(action.target or action.using) or action.verb in ("eat", "drink", "buy")
        named = [word for word in detail[1:] if word not in self.language.function_words]
        needed = detail[0] in ("with", "using", *JOINS)
        needed = needed or not all(map(self.lookup.is_english, named))
        return bool(action.target) and (len(named) > 1 or not needed)

    def _rewordings(self) -> Iterator[str]:
        words, start = self.words, self.failure.start
        known = start < len(words) and self.lookup.is_english(words[start])
        # With trouble in front of him, `praise their team` and `hide behind a bin` need no noun.
        if known and self.reader.mode.alarm():
            for stop in range(len(words) - 1, 0, -1):
                senses = self.language.core.phrases(words[0]).get(words[:stop], ())
                if any(sense.verb in self.sets["facing"] for sense in senses):
                    yield self.clause.typed(0, stop)
        manner = words[-1].endswith(("ing", "ly")) and not self.lookup.english.is_thing(words[-1])
        if known and start and manner and len(words) > 2:
            yield self.clause.typed(0, len(words) - 1)  # `walk away whistling`
        if self.failure.kind != "noun":
            return
        # A strange word just before a thing in sight is taken to describe it.
        strange = len(words[start]) > 3 and not self.lookup.knows(words[start])
        if strange and words[start + 1 :] and self.lookup.real(words[start + 1 : start + 2]):
            yield f"{self.clause.typed(0, start)} {self.clause.typed(start + 1, len(words))}"
        # What follows a thing in sight is taken for comment: `kick him all night long`.
        while start > 2 and words[start - 1] in (*self.sets["all"], *self.sets["determiner"]):
            start -= 1
        follows = start > 1 and self.lookup.real(words[start - 1 : start])
        gift = words[0] in self.sets["handing"] or self.clause.has_article(start)
        if follows and known and not gift and len(words) > start + 1:
            yield self.clause.typed(0, start)

    def _first(self, commands: Iterator[str]) -> Parse | None:
        return next(filter(None, map(self._read, commands)), None)

    def _read(self, command: str) -> Parse | None:
        patient = self.patience.spend(len(command.split()))
        parse = self.reader.instead(command, self.clause) if patient else None
        return parse if parse and not self._lives_on_detail(parse) else None

    def _lives_on_detail(self, parse: Parse) -> bool:
        """What is left of `tell him that it is raining` or `mime a wall` is not worth doing."""
        action = parse.actions[0]
        if action.verb in ("ask", "say", "talk") or (
            action.verb in ("give", "show") and not (action.target and action.using)
        ):
            return True
        if (
            action.verb not in self.language.families.by_verb
            or "improvise" not in self.language.senses
        ):
            return False
        preview = self.lookup.preview(action)
        return isinstance(preview, Preview) and not preview.risky
