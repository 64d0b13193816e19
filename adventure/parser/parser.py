"""The parser's one door. What reads a line is imported at the first one, to keep launch quick."""

from collections.abc import Iterable, Iterator

from adventure.actions import Action, Missing
from adventure.catalog.loader import Catalog
from adventure.events import Event, Happening
from adventure.mode import Mode, Scope
from adventure.parser.grammar import language
from adventure.parser.memory import ParserMemory
from adventure.parser.readings import Misread, Reading
from adventure.parser.wording import completions, verb_list
from adventure.reply import Passage


class Parser:
    def __init__(self, catalog: Catalog, memory: ParserMemory) -> None:
        self.catalog = catalog
        self.memory = memory

    def read(self, line: str, mode: Mode) -> Iterator[Reading]:
        """Each command is read against the scope as it stands when it is asked for."""
        from adventure.parser.line import read_line

        return read_line(line, self.catalog, mode, self.memory)

    def warm_up(self, scope: Scope) -> Iterator[object]:
        from adventure.parser.warming import warm_up

        return warm_up(self.catalog, scope.grammar)

    def peek(self, text: str, mode: Mode) -> Reading:
        """The first command of a text, leaving the memory as it was."""
        memory = self.memory.model_copy(deep=True, update={"question": None})
        return next(Parser(self.catalog, memory).read(text, mode))

    def agreement(self, text: str, mode: Mode) -> str:
        """`yes`, `no`, `unclear` for a remark that is neither, or nothing for a new command."""
        from adventure.parser.line import agreement

        return agreement(text, self.catalog, mode, self.memory)

    def ask(self, missing: Missing, action: Action, mode: Mode) -> Misread:
        """Asks for the noun that the rules would not guess. The next line may answer."""
        from adventure.parser.complaints import ask_for
        from adventure.parser.reader import reader_for

        return ask_for(missing, action, reader_for(self.catalog, mode, self.memory))

    def notice(self, happenings: Iterable[Happening], passages: Iterable[Passage] = ()) -> None:
        """Follows the story, so that `him` and the nouns of its prose can be typed."""
        memory = self.memory
        for event in happenings:
            if isinstance(event, Event):
                if event.about:
                    memory.mention(event.about)
                    if event.key.startswith("talk."):  # Whoever answers is spoken to next.
                        memory.dealt_with = event.about
                if (street := event.facts.get("street", memory.place)) != memory.place:
                    memory.arrive(str(street))
        for passage in passages:
            if passage.role in ("story", "speech"):
                self.memory.hear(passage.text)

    def complete(self, prefix: str, scope: Scope) -> list[str]:
        return completions(language(self.catalog, scope.grammar), prefix, scope)

    def verbs(self, scope: Scope) -> list[Event]:
        return verb_list(language(self.catalog, scope.grammar))
