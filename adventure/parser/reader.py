"""Reads the first command of a text just as it stands, against one scope."""

import re
from functools import cached_property

from adventure.actions import Action
from adventure.catalog.loader import Catalog
from adventure.mode import Mode, Noun, Scope
from adventure.parser.binding import bind
from adventure.parser.chains import first_of_chain
from adventure.parser.context import picked_out
from adventure.parser.drafts import Draft, draft
from adventure.parser.grammar import Language, Match, language
from adventure.parser.lookup import FOES, Lookup
from adventure.parser.memory import Gap, ParserMemory
from adventure.parser.names import ITEM, Fit, Names, phrases, settle
from adventure.parser.results import Failure, Parse, Result
from adventure.parser.words import JOINS, MAX_WORDS, QUOTES, Clause, Words, cut, words_of

_AFTER_A_VERB = re.compile(r'^\s*\w+(?: out)?[,:]? (?=["“]\w)')
_NAMING = re.compile(r"(?i)^(?:\W|then\b|and\b)*")
"""Whatever stands before a bare noun and its article."""
LONGEST_ANSWER = 7
"""Any more words are a new command, even if they mention something that was asked about."""


class Reader:
    def __init__(self, language: Language, mode: Mode, scope: Scope, memory: ParserMemory) -> None:
        self.language = language
        self.mode = mode
        self.scope = scope
        self.memory = memory
        self.names = phrases(scope)
        self.lookup = Lookup(language, self.names, memory, mode)

    def read(self, text: str) -> Result:
        clause = cut(text)
        if not clause.words:
            return Failure("verb", clause, 0, 0)
        if self.scope.answers and (answer := self._answer(clause)):
            return answer
        if not JOINS.isdisjoint(clause.words):
            clause = first_of_chain(clause, self.lookup)
        if self.memory.question and (filled := self._fill(self.memory.question, clause)):
            return self._command(first_of_chain(cut(filled), self.lookup))
        # `cry "Thief!"` is as much speech as the words alone.
        quoted = (
            text if clause.words[0] in self.language.core.openers else _AFTER_A_VERB.sub("", text)
        )
        if quoted.lstrip()[0] in QUOTES and "say" in self.language.senses:
            return self._command(cut(f"say {quoted}"))
        return self._command(clause)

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
        return self._remembering([*self.memory.mentioned, *people[:1], *items[:1]], *people[:1])

    def _remembering(self, mentioned: list[str], company: str = "") -> "Reader":
        """For part of a line, which is never an answer to the parser's own question."""
        if mentioned == self.memory.mentioned and not self.memory.question:
            return self
        company = company or self.memory.dealt_with
        changes = {"mentioned": mentioned, "dealt_with": company, "question": None}
        memory = self.memory.model_copy(update=changes)
        return Reader(self.language, self.mode, self.scope, memory)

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

    def _answer(self, clause: Clause) -> Parse | None:
        """A reply that a character is waiting for, which may hold full stops of its own."""
        text = clause.text
        for said, end in ((text, len(text)), (text[: clause.end], clause.end)):
            words = words_of(said)
            for reply in (words, words[1:] if words[0] in self.language.sets["say"] else words):
                action = self.answers.get(reply) or self._same_verb(reply)
                if action:
                    return Parse((action,), text, end)
        if asked := self._asked(clause.words):
            return Parse((asked,), text, clause.end, guessed=True)
        # `join him` and `join the fight` will do for `join his fight`.
        verb, *rest = clause.words
        telling = set(rest).difference(self.language.common.pronouns, ("in", "up"))
        begun = {
            action
            for words, action in self.answers.items()
            if action.verb == "answer" and words[:1] == (verb,) and telling <= set(words)
        }
        if rest and len(begun) == 1 and self.mode.view().question:
            return Parse(tuple(begun), text, clause.end, guessed=True)
        return None

    def _asked(self, words: Words) -> Action | None:
        """`what does it do` will do for `ask what it does`."""
        asking = self.language.sets["asking"]
        if words[0] not in asking or len(words) < 2:
            return None
        telling = set(words).difference(asking, self.language.function_words) or set(words) - {"do"}
        meant = {
            action
            for phrase, action in self.answers.items()
            if action.verb in ("answer", "ask") and telling <= set(phrase) and phrase[0] in asking
        }
        # To a waiting question, `tell me about money` is the answer `money`.
        subject = tuple(
            word for word in words[1:] if word in telling and not self.lookup.addressee((word,))
        )
        if (named := self.answers.get(subject)) and named.verb == "answer":
            return None if self.lookup.is_risky(named) else named
        if not meant and self.lookup.addressee(words[-1:]):
            return self._asked(words[:-1])
        return meant.pop() if len(meant) == 1 else None

    def _same_verb(self, words: Words) -> Action | None:
        """`aye` will do where `yes` is waited for."""
        senses = self.language.core.phrases(words[0]).get(words, ()) if words else ()
        verbs = [sense.verb for sense in senses if sense.verb in ("yes", "no")]
        return self.answers.get((verbs[0],)) if verbs else None

    def _fill(self, question: Gap, clause: Clause) -> str | None:
        """The command that the question was about, if this clause answers it."""
        words = clause.words
        if len(words) > 1 and words[0] in self.language.prepositions:
            words = words[1:]
        if "," in words and all(map(self.lookup.is_idle, words[words.index(",") + 1 :])):
            words = words[: words.index(",")] or words  # `the watch stall, obviously`
        rest = clause.text[clause.spans[-1][1] :]
        offered = [self.names.by_id[each] for each in question.options if each in self.names]
        if noun := self._picked(words, offered):
            return question.filled(self.names[noun.id]) + rest
        among = Lookup(self.language, Names(tuple(offered)), ParserMemory(), self.mode).find(words)
        if among and not among.every and among.candidates[0].fit != Fit.TOLD:
            nouns = settle(among.candidates)
            if len(nouns) == 1 and not among.number:
                return question.filled(self.names[nouns[0].id]) + rest
        elif among and among.every and question.closed:
            return question.filled(" and ".join(self.names[noun.id] for noun in offered)) + rest
        elif self.language.is_verb(words[0]) and (
            words[0] not in self.language.function_words or words[0] in self.lookup.english.verbs
        ):
            return None
        if among or self.lookup.find_all(words):
            found = self.lookup.find(words)
            ids = {each.noun.id for each in found.candidates} if found else set()
            if not question.closed or not ids.isdisjoint(question.options):
                return question.filled(" ".join(words)) + rest
        afresh = words[LONGEST_ANSWER:] or (words[0] == "i" and "mean" not in words and words[3:])
        described = None if afresh else picked_out(offered, words, self.lookup)
        return described and question.filled(self.names[described.id]) + rest

    def _picked(self, words: Words, offered: list[Noun]) -> Noun | None:
        """`2`, `the second` and `the last one`."""
        if words[1:] not in ((), ("one",)):
            return None
        place = self.language.common.ordinals.get(words[0]) or self.lookup.number(words[0])
        if place and abs(place) <= len(offered):
            return offered[place - 1 if place > 0 else place]
        return None

    def _command(self, clause: Clause, actor: str = "") -> Result:
        words = clause.words
        matches = self.language.core.match(words[:MAX_WORDS])
        if len(words) > MAX_WORDS:
            spoken = [m for m in matches if [f.slot.kind for f in m.slots] == ["W"]]
            return self._best(spoken, clause, actor) or Failure("long", clause)
        if clause.has_article(0) and not set(words[1:3]).isdisjoint(self.language.sets["is"]):
            return Failure("verb", clause)  # `the answer is coffee` has no verb of ours.
        # `fan, go away` fans nothing.
        if words[1:2] == (",",) and not actor and (order := self._addressed(clause)):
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
        other = None if actor else self._addressed(clause) or self._examine(clause)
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
        if "," in clause.words or (clause.words[2:] and self._leads(clause.words[0])):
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

    def _addressed(self, clause: Clause) -> Result | None:
        """`rudd, sing`, with or without its comma."""
        words = clause.words
        comma = words.index(",") if "," in words else 0
        if words[0] in self.language.sets["nobody_in_particular"]:
            return None
        for stop in (comma,) if comma else range(1, min(len(words), 3)):
            bare = not (clause.has_article(0) or self._leads(words[0]))
            if comma or (bare and self.language.is_verb(words[stop])):
                people = self.lookup.addressee(words[:stop])
                if comma and words[stop - 1] in self.language.sets["vocative"] and people[1:]:
                    people = [max(people, key=self._attention)]
                if len(people) > 1:
                    return Failure("which", clause, 0, stop, tuple(people))
                if people:
                    return self._order(people[0].id, clause.after(stop + bool(comma)))
        return None

    def _attention(self, noun: Noun) -> tuple[bool, int]:
        """`man` and `ladies` are whoever has stopped him, or else was last heard of."""
        mentioned = self.memory.mentioned
        foe = bool(noun.tags & FOES and self.mode.alarm())
        return foe, mentioned.index(noun.id) if noun.id in mentioned else -1

    def _leads(self, word: str) -> bool:
        """`stand next to him` is no order to the fruit stand, nor `this is dull` to anyone."""
        is_verb = word in self.lookup.english.verbs and self.language.is_verb(word)
        return is_verb or word in self.language.common.pronouns

    def _order(self, actor: str, clause: Clause) -> Result:
        # In `rudd, distract him`, he is somebody else.
        reader = self._remembering([each for each in self.memory.mentioned if each != actor])
        while clause.words[1:] and self._only_urges(clause.words):
            clause = clause.after(1)
        if clause.words[:3] in (("tell", "me", "about"), ("tell", "us", "about")):
            topic = clause.text[clause.spans[2][0] :].replace("yourself", "himself")
            return self.read(f"ask {self.names[actor]} {topic}")
        result = reader._command(clause, actor)
        if isinstance(result, Parse):
            first = result.actions[0]
            # `rudd, hello` is said to Rudd, and asks nothing of him.
            if first.verb in self.language.sets["spoken"] and not first.target:
                return result._replace(actions=(first._replace(target=actor, actor=""),))
            served = first.target == actor or not self.names.has_tag(actor, "friend")
            if first.verb == "buy" and served:  # `teller, tell my fortune`
                return result._replace(actions=(first._replace(actor=""),))
            if first.verb in self.language.common.verbs:
                said = Action("say", actor, words=clause.typed(0, len(clause.words)))
                return result._replace(actions=(said,))
        named = self.lookup.real(clause.words, Fit.LOOSELY)
        if any("for_sale" in noun.tags for noun in named) and not self.names.has_tag(
            actor, "friend"
        ):
            return self.read(f"buy {clause.text[clause.spans[0][0] :]}")  # `barman, a whisky`
        return self._request(actor, clause, result) or result

    def _only_urges(self, words: Words) -> bool:
        """`rudd, go steal that`, `rudd, please sing` and `rudd, could you distract him`."""
        sets = self.language.sets
        if words[0] in sets["proposing"] and words[1] == "you":
            return bool(words[2:]) and self._only_urges(words[1:])
        earnest = words[1] in (*sets["in_earnest"], "and", "go", "get", "distract", "sing", "help")
        earnest = earnest or (
            words[0] in ("go", "you") and words[1] in ("keep", "chat", "talk", "make")
        )
        return words[0] in sets["next"] or (words[0] in ("go", "try", "and", "you") and earnest)

    def _request(self, actor: str, clause: Clause, result: Result) -> Parse | None:
        """A stranger takes no orders, so `tell him to dance` is talk. A driver does take them."""
        tags = self.names.by_id[actor].tags if actor in self.names else frozenset()
        if "ask" not in self.language.senses or not clause.words:
            return None
        remark = clause.words[0] in (
            *self.language.sets["stating"],
            *self.language.sets["questioning"],
        )
        obeys = tags & {"friend", "ride"}
        if obeys and not (
            remark
            and clause.text.rstrip().endswith("?")
            and clause.words[0] not in self.language.sets["enquiring"]
        ):
            return None
        if isinstance(result, Failure) and not result.final:
            blamed = result.clause.words[result.start : result.stop]
            if not all(map(self.lookup.is_english, blamed)):
                return None
        asked = Action("ask", actor, words=f"to {clause.typed(0, len(clause.words))}")
        if remark:
            verb = "say" if clause.words[0] in self.language.sets["stating"] else "ask"
            asked = Action(verb, actor, words=clause.typed(0, len(clause.words)))
        return Parse((asked,), clause.text, clause.end, guessed=True)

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
                return self._order(result.actions[0].target, clause.after(filled.start))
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
