"""Turns typed English into actions. It sees a mode's scope and previews, never its state."""

from adventure.parser.memory import ParserMemory
from adventure.parser.names import phrases
from adventure.parser.parser import Parser
from adventure.parser.readings import Misread, Reading, Understood
from adventure.parser.wording import command_for

__all__ = ["Misread", "Parser", "ParserMemory", "Reading", "Understood", "command_for", "phrases"]
