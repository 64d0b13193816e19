"""Rewords a command that failed, by leaving out what adds nothing to it."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import product

from adventure.catalog import word_lists
from adventure.parser.english import SUFFIXES, english, stripped
from adventure.parser.grammar import Language
from adventure.parser.thesaurus import thesaurus
from adventure.parser.words import Clause, Words, cut, singular, words_of

LONGEST_PHRASE = 6


class Padding:
    def __init__(self, language: Language) -> None:
        written = word_lists.padding(language.catalog)
        self.language = language
        self.anywhere = self._spelt_out(written.anywhere) | {(",",)}
        self.adverbs = frozenset(words[0] for words in self.anywhere if len(words) == 1)
        self.openings = self._spelt_out(written.openings) | self.anywhere
        self.interjections = self._spelt_out(written.interjections)
        self.narrating = self._spelt_out(written.narrating)
        self.lead_ins = self._spelt_out(written.lead_ins)
        self.rephrased = {
            opening: plain
            for plain, openings in written.rephrased.items()
            for opening in self._spelt_out(openings)
        }
        self.things = thesaurus(language.catalog).words
        self.irregular = written.irregular
        self.words = frozenset().union(*self.openings)

    def _spelt_out(self, phrases: Words) -> frozenset[Words]:
        choices = self.language.core.choices
        return frozenset(
            words_of(" ".join(parts))
            for phrase in phrases
            for parts in product(*map(choices, phrase.split()))
        )

    def plainer(self, text: str, nouns: frozenset[str]) -> Iterator[str]:
        """The command with less and less in it. Each opening is tried with the rest left whole,
        so that `please chant we really mean it` keeps its words."""
        clause = cut(text)
        yield from self._had_done(clause)
        if bare := self._without(clause, self._padded(clause, nouns)):
            yield bare.text
        while (length := longest(clause.words, 0, self.openings)) and length < len(clause.words):
            rest = clause.text[clause.spans[length - 1][1] :].lstrip(" ,")
            # `take a bow` is a verb in disguise, and `take the ring` is not.
            if rest.lower().startswith("the ") and clause.words[length - 1] in ("take", "have"):
                break
            wanted = len(clause.words) > 2 or clause.words[-1] in self.things
            if clause.words[0] == "take" and wanted and rest[:2].lower() != "a ":
                break
            clause = cut(rest)
            if not clause.words:
                return
            yield clause.text
            # `take a long rest` is `rest`.
            if (
                len(clause.words) > 1
                and rest[:2].lower() == "a "
                and english(self.language.catalog).is_adjective(clause.words[0])
            ):
                yield clause.text[clause.spans[1][0] :]
        if stem := self.stem(clause.words[0]):
            clause = cut(clause.replaced(0, 1, stem))
            yield clause.text
        if bare := self._without(clause, self._padded(clause, nouns)):
            clause = bare
            yield clause.text
        yield from self._verb_last(clause)
        yield from self._without_strays(clause)

    def _had_done(self, clause: Clause) -> Iterator[str]:
        """`have it mended` is `mend it`."""
        last = len(clause.words) - 1
        done = clause.words[last].endswith("ed") and self.stem(clause.words[last])
        if last > 1 and clause.words[0] in ("have", "get") and done:
            before, after = clause.around(0, last + 1)
            yield f"{before}{done} {clause.typed(1, last)}{after}"

    def _verb_last(self, clause: Clause) -> Iterator[str]:
        """`give Rudd a hug` is `hug Rudd`."""
        words = clause.words
        given = words[0] == "give" and words[-1] not in self.things
        for at in range(max(len(words) - 2, 2), len(words)) if given else ():
            if words[at:] in self.language.families.phrases(words[at]) or (
                at == len(words) - 1 and self.language.is_verb(words[at]) and " a " in clause.text
            ):
                before, after = clause.around(0, len(words))
                whom = clause.typed(1, at).split(" a ")[0]
                yield f"{before}{' '.join(words[at:])} {whom}{after}"

    def stem(self, word: str) -> str | None:
        """The verb in `nicking`, `stole` or `dances`."""
        stems = [] if word.endswith("eed") else list(stripped(word, SUFFIXES))
        stems = [self.irregular.get(word, ""), *(stem for stem in stems if len(stem) > 1)]
        core = [stem for stem in stems if stem in self.language.core.openers]
        return max(filter(self.language.is_verb, core or stems), key=len, default=None)

    def _padded(self, clause: Clause, nouns: frozenset[str]) -> list[int]:
        words = clause.words
        padded: list[int] = []
        at = 1
        while at < len(words):
            length = longest(words, at, self.anywhere)
            if length == 1 and singular(words[at]) in nouns:
                length = 0
            # The comma of an order, or of a list, means something.
            if words[at] == "," and not longest(words, at + 1, self.anywhere):
                length = 0
            if words[at] == words[at - 1]:
                length = 1
            padded += range(at, at + length)
            at += length or 1
        return padded

    def _without_strays(self, clause: Clause) -> Iterator[str]:
        """`nick wallet off`, `throw can at`, `examine round the kiosk`, `sorry, officer`."""
        words = clause.words
        if "," in words and (bare := self._without(clause, [words.index(",")])):
            yield bare.text
        strays = [at for at in range(1, len(words)) if words[at] in self.language.prepositions]
        if words[:2] == ("put", "on"):  # Without its particle, it would drop the thing.
            strays.remove(1)
        last = [at for at in strays if set(range(at, len(words))) <= set(strays)]
        first = [at for at in strays if set(range(1, at)) <= set(strays)]
        doubled = [at for at in strays if at + 1 in strays]
        for dropped in dict.fromkeys(map(tuple, (last, doubled, first, first + last))):
            if bare := self._without(clause, list(dropped)):
                yield bare.text

    def _without(self, clause: Clause, places: list[int]) -> Clause | None:
        text = clause.text
        for at in sorted(set(places), reverse=True):
            start, stop = clause.spans[at]
            glued = text[stop : stop + 1].isalnum() or clause.words[at] == ","
            text = text[:start].rstrip(" ") + (" " + text[stop:].lstrip() if glued else text[stop:])
        return cut(text) if places else None


def longest(words: Words, at: int, phrases: Container[Words]) -> int:
    lengths = range(min(LONGEST_PHRASE, len(words) - at), 0, -1)
    return next((length for length in lengths if words[at : at + length] in phrases), 0)


padding = cache(Padding)
