"""Reads the first command of a text just as it stands, against one scope."""

import re
from functools import cached_property

from adventure.actions import Action
from adventure.catalog.loader import Catalog
from adventure.mode import Mode, Noun, Scope
from adventure.parser import awaited, orders
from adventure.parser.binding import bind
from adventure.parser.chains import first_of_chain
from adventure.parser.drafts import Draft, draft
from adventure.parser.grammar import Language, Match, language
from adventure.parser.lookup import Lookup
from adventure.parser.memory import ParserMemory
from adventure.parser.names import ITEM, Fit, phrases
from adventure.parser.results import Failure, Parse, Result
from adventure.parser.words import JOINS, MAX_WORDS, QUOTES, Clause, Words, cut, words_of

_AFTER_A_VERB = re.compile(r'^\s*\w+(?: out)?[,:]? (?=["“]\w)')
_NAMING = re.compile(r"(?i)^(?:\W|then\b|and\b)*")
"""Whatever stands before a bare noun and its article."""


class Reader:
    def __init__(self, language: Language, mode: Mode, scope: Scope, memory: ParserMemory) -> None:
        self.language = language
        self.mode = mode
        self.scope = scope
        self.memory = memory
        self.names = phrases(scope)
        self.lookup = Lookup(language, self.names, memory, mode)
        self._variants: dict[Words, Reader] = {}

    def read(self, text: str) -> Result:
        clause = cut(text)
        if not clause.words:
            return Failure("verb", clause, 0, 0)
        if self.scope.answers and (answer := awaited.to_a_character(self, clause)):
            return answer
        if not JOINS.isdisjoint(clause.words):
            clause = first_of_chain(clause, self.lookup)
        if self.memory.question and (
            filled := awaited.to_the_parser(self, self.memory.question, clause)
        ):
            return self.command(first_of_chain(cut(filled), self.lookup))
        # `cry "Thief!"` is as much speech as the words alone.
        quoted = (
            text if clause.words[0] in self.language.core.openers else _AFTER_A_VERB.sub("", text)
        )
        if quoted.lstrip()[0] in QUOTES and "say" in self.language.senses:
            return self.command(cut(f"say {quoted}"))
        return self.command(clause)

    def instead(self, command: str, clause: Clause) -> Parse | None:
        """Reads a command in place of this clause, keeping whatever was to follow."""
        rest = clause.text[clause.end :]
        result = self.read(f"{command}. {rest.lstrip(' ,')}" if cut(rest).words else command)
        return result if isinstance(result, Parse) else None

    def shown_as(self, command: str, clause: Clause) -> Parse | None:
        parse = self.instead(command, clause)
        return parse and parse._replace(shown=True, guessed=True)

    def having_heard(self, words: Words) -> "Reader":
        """For what follows `that hat would suit me`, in which `it` is the hat."""
        named = [noun for word in words for noun in self.lookup.real((word,))]
        items = [noun.id for noun in named if not noun.tags.isdisjoint(ITEM) and noun.id != "cash"]
        items = items or [noun.id for noun in named if "scenery" in noun.tags]
        items.sort(key=lambda noun_id: self.names.has_tag(noun_id, "held"))
        people = [noun.id for noun in named if "person" in noun.tags and "self" not in noun.tags]
        return self.remembering([*self.memory.mentioned, *people[:1], *items[:1]], *people[:1])

    def remembering(self, mentioned: list[str], company: str = "") -> "Reader":
        """For part of a line, which is never an answer to the parser's own question."""
        if mentioned == self.memory.mentioned and not self.memory.question:
            return self
        company = company or self.memory.dealt_with
        if (key := (company, *mentioned)) not in self._variants:
            changes = {"mentioned": mentioned, "dealt_with": company, "question": None}
            memory = self.memory.model_copy(update=changes)
            self._variants[key] = Reader(self.language, self.mode, self.scope, memory)
        return self._variants[key]

    def going(self, way: Noun | None, clause: Clause) -> Parse | None:
        """A walk in place of this clause, which only named something down that way."""
        return way and self.shown_as(f"go {self.names[way.id]}", clause)

    @cached_property
    def answers(self) -> dict[Words, Action]:
        return {
            words_of(phrase): answer.action
            for answer in reversed(self.scope.answers)
            for phrase in answer.phrases
        }

    def command(self, clause: Clause, actor: str = "") -> Result:
        words = clause.words
        matches = self.language.core.match(words[:MAX_WORDS])
        if len(words) > MAX_WORDS:
            spoken = [m for m in matches if [f.slot.kind for f in m.slots] == ["W"]]
            return self._best(spoken, clause, actor) or Failure("long", clause)
        if clause.has_article(0) and not set(words[1:3]).isdisjoint(self.language.sets["is"]):
            return Failure("verb", clause)  # `the answer is coffee` has no verb of ours.
        # `fan, go away` fans nothing.
        if words[1:2] == (",",) and not actor and (order := orders.addressed(self, clause)):
            return order
        names_a_thing = not actor and self._names_a_thing(words)
        # `watch` is the watch if there is one. `mug` is still the verb, though a doubtful one.
        own_verb = names_a_thing and any(m.sense.rule.say[0] == " ".join(m.phrase) for m in matches)
        if names_a_thing and not own_verb and (seen := self._examine(clause)):
            return seen
        core = self._best(matches, clause, actor)
        if own_verb and isinstance(core, Parse):
            return core._replace(guessed=True)
        # `take a nap` is an idiom even when the prose has just mentioned a nap.
        if isinstance(core, Parse) and not core.loose:
            return core
        if core and isinstance(core, Failure) and core.final:
            return core
        rivals = (*matches, *self.language.families.match(words))
        result = self._best(sorted(rivals, key=lambda match: -match.fixed), clause, actor)
        if isinstance(result, Parse) or (result and result.final):
            return result
        other = None if actor else orders.addressed(self, clause) or self._examine(clause)
        return other or result or self._unmatched(clause)

    def _names_a_thing(self, words: Words) -> bool:
        return any(
            fit <= Fit.LISTED and "way" not in noun.tags for fit, noun in self.names.literal(words)
        )

    def _examine(self, clause: Clause) -> Result | None:
        found = self.lookup.find(clause.words)
        if found is None or found.every or "examine" not in self.language.senses:
            return None
        # `nice coat` and `three nil, officer` are remarks.
        if "," in clause.words or (clause.words[2:] and self.leads(clause.words[0])):
            return None
        if clause.words[1:] and (
            clause.has_article(1) or clause.words[0] in self.language.sets["praising"]
        ):
            return None
        # `a beer` and `one beer please` are orders, where `beer` is a look at it.
        ordered = found.number or clause.text.lower().lstrip().startswith("a ")
        sold = any("for_sale" in each.noun.tags for each in found.candidates)
        verb = "buy" if ordered and sold else "x"
        asked = _NAMING.sub(f"{verb} ", clause.text, count=1)
        longer = cut(asked)
        if len(longer.words) > len(clause.words) + 1:
            longer = longer.until(len(clause.words) + 1)
        result = self._best(self.language.core.match(longer.words), longer, "")
        return result._replace(chatter=verb == "x") if isinstance(result, Parse) else result

    def leads(self, word: str) -> bool:
        """`stand next to him` is no order to the fruit stand, nor `this is dull` to anyone."""
        is_verb = word in self.lookup.english.verbs and self.language.is_verb(word)
        return is_verb or word in self.language.common.pronouns

    def _best(
        self, matches: tuple[Match, ...] | list[Match], clause: Clause, actor: str
    ) -> Result | None:
        """The likeliest reading whose nouns are here. Between equals, the rules decide."""
        drafts: list[Draft] = []
        failure = None
        for match in matches:
            if drafts and match.fixed < drafts[0].match.fixed and not drafts[0].looseness:
                break
            if match.sense.verb == "order" if actor else match.sense.rule.order:
                continue
            made = draft(match, clause, self.lookup, actor)
            if isinstance(made, Draft):
                drafts.append(made)
            elif made and (failure is None or _narrower(made, failure)):
                failure = made
        if not drafts:
            return failure
        if len(drafts) == 1:
            return self._bind(drafts[0], clause)
        drafts.sort(key=lambda each: each.rank)
        first = drafts[0]
        result = self._bind(first, clause)
        equals = [each for each in drafts[1:] if each.rank[0] == first.rank[0] and each.nouns]
        if (
            isinstance(result, Failure)
            and result.kind == "which"
            and result.stop - result.start > 2
        ):
            # So long a name is likelier to be a name and some words: `call them a bunch of twits`.
            bound = (self._bind(each, clause) for each in equals)
            return next((each for each in bound if isinstance(each, Parse)), result)
        equals = [each for each in equals if each.looseness == first.looseness]
        if equals and isinstance(result, Parse) and not self._possible(result):
            for other in equals:
                second = self._bind(other, clause)
                if isinstance(second, Parse) and self._possible(second):
                    return second._replace(guessed=True)
        return result

    def _possible(self, parse: Parse) -> bool:
        action = parse.actions[0]
        return action.verb in self.language.common.verbs or self.lookup.possible(action)

    def _bind(self, made: Draft, clause: Clause) -> Result:
        result = bind(made, clause, self.lookup)
        for filled in made.match.slots:
            if filled.slot.kind == "C" and isinstance(result, Parse):
                return orders.given_to(self, result.actions[0].target, clause.after(filled.start))
        return result

    def _unmatched(self, clause: Clause) -> Failure:
        """No rule fits. Finds how much of the command made sense."""
        words = clause.words
        for stop in range(len(words) - 1, 0, -1):
            for grammar in (self.language.core, self.language.families):
                if words[:stop] in grammar.phrases(words[0]):
                    return Failure("extra", clause, stop, len(words))
        return Failure("verb", clause)


def reader_for(catalog: Catalog, mode: Mode, memory: ParserMemory) -> Reader:
    scope = mode.scope()
    return Reader(language(catalog, scope.grammar), mode, scope, memory)


def _narrower(failure: Failure, than: Failure) -> bool:
    """A single unknown word explains more than a phrase that would not hang together."""
    return than.stop - than.start > 1 and failure.stop - failure.start == 1 and not than.final
