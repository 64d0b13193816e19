"""Sentences that are no command of the game: questions, things said aloud, and improvisation."""

from collections.abc import Iterator
from itertools import filterfalse, pairwise

from adventure.actions import Action
from adventure.parser import sentences
from adventure.parser.context import likeliest_of
from adventure.parser.names import ITEM, Fit, settle
from adventure.parser.reader import Reader
from adventure.parser.results import Failure, Parse
from adventure.parser.retelling import in_full, quoted, retold
from adventure.parser.words import Clause, Words, cut, singular

SHORTEST_SENTENCE = 3


class Remark:
    def __init__(self, reader: Reader, typed: Clause, failure: Failure) -> None:
        """`failure` is how the sentence fared once its padding had gone."""
        self.reader = reader
        self.lookup = reader.lookup
        self.language = reader.language
        self.sets = reader.language.sets
        self.typed = typed
        self.failure = failure
        self.words = failure.clause.words

    def parse(self) -> Parse | None:
        words = self.typed.words
        opening = sentences.opening(self.typed, self.language)
        if len(words) < 2:
            return self._aloud("say") if self._is_sentence() else None
        if sentences.forswears(self.typed) and self._all_english():
            return self._aloud("say")
        if self._is_an_order_at_a_counter():
            return self.reader.instead("buy", self.typed)
        if self._does_something():
            return self._action("improvise", "", retold(self.typed.text, self.lookup))
        put_to_somebody = self.failure.clause is self.typed and words[1] == "you"
        asks = opening == "got" or sentences.is_a_question(self.typed, self.language)
        if (
            asks
            and opening not in self.sets["subjects"]
            and (put_to_somebody or not self._is_command())
        ):
            return next(filter(None, self._answers(words)), None)
        reported = self.words[0] in self.sets["telling"] and not self.typed.has_article(0)
        if reported and self.words[1:] and self._is_long():
            return self._reported()
        if opening in self.sets["stating"] and not self._is_command():
            return self._aloud("say")
        heard = self._is_sentence() or self._is_plea()
        return self._improvised() or (self._aloud("say") if heard else None)

    def _is_an_order_at_a_counter(self) -> bool:
        """`one hot dog, please`, where there are none, is shown what there is."""
        words = self.typed.words[self.typed.words[0] == "just" :]
        counted = self.lookup.number(words[0]) or self.typed.has_article(words != self.typed.words)
        solid = any(map(self.lookup.english.is_thing, words[:3]))
        stocked = any("for_sale" in noun.tags for w in words for noun in self.lookup.real((w,)))
        return bool(counted) and solid and not stocked and words[-1] in ("please", "thanks", "ta")

    def _does_something(self) -> bool:
        """`do my best parrot impression` asks no question."""
        words = self.typed.words
        light = words[0] == "do" and (self.typed.has_article(1) or words[1] in ("my", "some"))
        asks = sentences.has_a_question_mark(self.typed)
        return light and not asks and self.lookup.all_english(self.typed)

    def _is_plea(self) -> bool:
        """Whoever has stopped him will listen to anything that is no attempt on a thing."""
        earnest = self.words[0] in (
            *self.sets["in_earnest"],
            *self.sets["handing"],
            *self.sets["going"],
        )
        exclaimed = self.typed.text[: self.typed.end].endswith("!") and not earnest
        stopped = self.reader.mode.alarm() and (not earnest or len(self.words) > SHORTEST_SENTENCE)
        lacking = self._lacks_a_thing() and (earnest or not stopped)
        return bool(exclaimed or stopped) and self._all_english() and not lacking

    def _is_long(self) -> bool:
        return len(self.typed.text[: self.typed.end].split()) >= SHORTEST_SENTENCE

    def _reported(self) -> Parse | None:
        """`tell the ref that he had a good game`, where there is no ref to be found."""
        words = self.words
        verb = "ask" if words[0] in self.sets["asking"] and words[0] != "tell" else "say"
        request = (at for at in (2, 3) if words[at : at + 1] in (("to",), ("for",)))
        start = next(request, 1) if words[0] in ("ask", "tell") else 1
        topic = self.failure.clause.typed(start, len(words))
        mostly_english = sum(not self.lookup.is_english(word) for word in words) * 4 < len(words)
        return (
            self._action(verb, topic, self._retold())
            if mostly_english or self._all_english()
            else None
        )

    def _is_command(self) -> bool:
        """`I want to nick the qqq` is about a missing noun, however it opens."""
        verb = self.words[0]
        talk = (*self.sets["stating"], *self.sets["questioning"])
        if verb in ("where", "wheres", "whats", "what", "is"):
            return self.failure.kind == "noun" and self._asks_for_a_thing()
        if self.failure.kind == "verb":
            return (
                not self.lookup.is_english(verb)
                and self.typed.words[0] not in self.sets["subjects"]
            )
        return verb not in talk and verb in self.language.core.openers and self._lacks_a_thing()

    def _asks_for_a_thing(self) -> bool:
        blamed = self.words[self.failure.start]
        alone = set(self.words[1 : self.failure.start]) <= {"is", "are", "there", "any", "my"}
        last = self.failure.stop == len(self.words) and self._lacks_a_thing()
        sought = singular(blamed) in self.lookup.thesaurus.sought
        return sought or (alone and last and blamed not in self.lookup.thesaurus.questions)

    def _lacks_a_thing(self) -> bool:
        """Whether it fails for want of something solid, or for a word that is not English."""
        start, stop = self.failure.start, self.failure.stop
        if self.failure.kind != "noun" or not set(self.words[:start]).isdisjoint(
            self.sets["clauses"]
        ):
            return not self._all_english()
        if stop - start > 2:
            return False
        while stop < len(self.words) and not self.lookup.knows(self.words[stop]):
            stop += 1
        head = self.words[stop - 1]
        if singular(head) in self.sets["intangible"]:
            return not self._all_english()
        solid = singular(head) in self.lookup.thesaurus.words or self.lookup.english.is_thing(head)
        # `recite a limerick` makes its own, where `blow out the candles` needs some.
        typed = self.failure.clause.text[: self.failure.clause.spans[start][0]].lower().split()
        handing = self.words[0] in self.sets["handing"] and self.lookup.english.is_thing(head)
        sought = singular(head) in self.lookup.thesaurus.sought
        made = typed[-1:] in (["a"], ["an"]) and not (handing or sought)
        made |= self.words[0] in self.sets["feigning"]
        present = self.lookup.real((head,), Fit.KIND) if handing else self.lookup.knows(head)
        return not self._all_english() or (solid and not made and not present)

    def _all_english(self) -> bool:
        return self.lookup.all_english(self.failure.clause)

    def _is_sentence(self) -> bool:
        """`the referee's a wanker` has no verb in front, and is plainly meant to be heard."""
        typed = self.typed.text[: self.typed.end]
        verbless = self.failure.kind == "verb" or not self.language.is_verb(self.words[0])
        if not verbless or 2 * sum(map(self.lookup.is_english, self.words)) <= len(self.words):
            return False
        linked = not set(self.typed.words).isdisjoint(self.sets["grammatical"])
        marked = any(mark in typed for mark in ("!", "?", ",", "'s ", "’s "))
        if self._all_english():
            return marked or self._is_long() or self._is_a_verdict()
        return self._is_long() and bool(linked or self.reader.mode.alarm())

    def _is_a_verdict(self) -> bool:
        """`soccer sucks`"""
        last = self.words[-1]
        return len(self.words) == 2 and last[-1] == "s" and last[:-1] in self.lookup.english.verbs

    def _answers(self, words: Words) -> Iterator[Parse | None]:
        questions, alarm = self.lookup.thesaurus.questions, self.reader.mode.alarm()
        if "mean" in words or "means" in words:
            yield self.reader.instead(f"help {' '.join(words[1:])}", self.typed)
        personal = not {"you", "your", "youre"}.isdisjoint(words)
        # `can I get home from here?` is no question for a sausage seller.
        own = not {"i", "we", "my"}.isdisjoint(words[:5]) or words[:2] == ("is", "it")
        musing = own and not personal
        if self.reader.mode.view().question:
            yield self._aloud("ask")
        keyed = (self.reader.instead(questions[w], self.typed) for w in words if w in questions)
        if musing:
            yield from keyed
        if not (personal or alarm or words[0] in self.sets["proposing"]):
            yield self._about_something_here(words)
        if not personal:
            yield from keyed
        pleading = alarm and words[0] in self.sets["enquiring"]
        aside = words[0] in ("which", "how") or words[1] == "they"
        unheard = alarm and aside and not personal
        if pleading or not (musing or unheard):
            yield self._aloud("ask")
        yield self.reader.instead("why", self.typed)

    def _about_something_here(self, words: Words) -> Parse | None:
        """An item is looked at, and anything else is asked about."""
        for word in (*filterfalse(self.lookup.is_idle, words[1:]), *{"it"}.intersection(words[2:])):
            named = self.lookup.real((word,), Fit.SCENERY)
            if word in self.lookup.thesaurus.questions or not named:
                continue
            if not named[0].tags.isdisjoint(ITEM) and words[0] != "why":
                return self.reader.instead(f"examine {word}", self.typed)
            if named[0].tags.isdisjoint(("way", "self")) and word != "it":
                return self._aloud("ask")
        return None

    def _improvised(self) -> Parse | None:
        """Any verb with anything after it, so long as it is English and needs nothing absent."""
        verb, language = self.words[0], self.language
        alone = any((verb,) in each.phrases(verb) for each in (language.core, language.families))
        is_verb = alone or self.lookup.english.is_verb(verb)
        if not is_verb or verb in language.function_words or len(self.words) < 2:
            return None
        if self.typed.has_article(0) or self._is_no_order(verb):
            return None
        senses = language.families.phrases(verb).get((verb,), ())
        heads = language.core.phrases(verb)
        phrasal = [each.verb for each in heads.get(self.words[:2], ())]
        if not set(phrasal).isdisjoint(self.sets["in_earnest"]):
            return None
        if any(each.verb in ("eat", "drink") for each in heads.get((verb,), ())[:1]):
            return None
        if verb in self.sets["in_earnest"] and not self._is_a_figure_of_speech():
            return None
        if verb in self.sets["going"] and not senses:
            return None
        if self._lacks_a_thing() or (
            verb not in self.typed.words and self.lookup.knows(self.typed.words[0])
        ):
            return None
        family = senses[0].verb if senses else ""
        if not set(self.words).isdisjoint(self.sets["rude"]):
            family = "lewd"
        said = self._retold()
        return self._action("improvise", family, said) if said else None

    def _is_a_figure_of_speech(self) -> bool:
        """`sell the fan insurance` and `take his pulse` want nothing that could be in a street."""
        word = self.words[self.failure.start]
        notion = self.lookup.english.is_noun(word) and not self.lookup.english.is_thing(word)
        notion = notion and self.words[0] in self.sets["handing"]
        abstract = notion or singular(word) in self.sets["intangible"]
        return self.failure.kind == "noun" and abstract and bool(self._whom())

    def _is_no_order(self, verb: str) -> bool:
        """`wine I guess` and `sorry for your loss` only begin with a word that can be a verb."""
        stated = self.words[1] in ("i", "im", "is", "are", "was", "sounds", "looks")
        called = self.typed.words[:2] == (verb, ",") and verb in self.sets["vocative"]
        return stated or called or verb in (*self.sets["stating"], *self.sets["seldom_verbs"])

    def _retold(self) -> str:
        clause = in_full(self.failure.clause, self.typed, self.lookup)
        if self.typed.words[0] in ("take", "have", "give", "do"):
            clause = self.typed
        return retold(clause.typed(0, len(clause.words)), self.lookup)

    def _aloud(self, verb: str) -> Parse | None:
        """The whole sentence is said, commas and all, unless it goes on to a command."""
        sentence, following = cut(self.typed.text), cut(self.typed.text[self.typed.end :]).words
        commands = (*self.sets["in_earnest"], *self.sets["fleeing"], "go")
        if following and following[0] in commands:
            sentence = self.typed
        whole = sentence.text[: sentence.end].strip().removesuffix("then").removesuffix("and")
        parse = self._action(verb, whole.strip('"“” .'), quoted(verb, whole))
        return parse and parse._replace(end=sentence.end)

    def _action(self, verb: str, words: str, said: str) -> Parse | None:
        if verb not in self.language.senses:
            return None
        reported = self.words[1:2] in (("he",), ("she",), ("they",), ("that",))
        chatter = said.endswith("”")
        whom = self._hailed() if chatter else "" if reported else self._whom()
        action = Action(verb, whom, words=words, said=said)
        return Parse((action,), self.typed.text, self.typed.end, guessed=True, chatter=chatter)

    def _hailed(self) -> str:
        """Whoever it calls by name: `you kids are idle`, `is it serious, doctor?`"""
        words = self.typed.words
        called = [word for before, word in pairwise(words) if before == "you"]
        called += words[-1:] if words[-2:-1] == (",",) else ()
        people = (self.lookup.addressee((w,)) for w in filterfalse(self.lookup.is_idle, called))
        return next((each[0].id for each in people if len(each) == 1), "")

    def _whom(self) -> str:
        """The first person or animal that the sentence names."""
        for at, word in enumerate(self.words[1:], 1):
            if word in ("it", "that", "this") or self.words[at - 1] in ("from", "off"):
                continue
            pair = (word, *map(singular, self.words[at + 1 : at + 2]))
            found = self.lookup.find(pair) or self.lookup.find((word,))
            if found and not found.limb and not found.every:
                noun, *others = options = settle(found.candidates)
                if others:
                    noun = likeliest_of(options, (word,), self.words, self.lookup) or noun
                if not noun.tags.isdisjoint(("person", "animal")):
                    return noun.id
        return ""
