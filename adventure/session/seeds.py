"""The standard courses, and fresh seeds that are easy to read aloud."""

from secrets import choice, randbelow

from adventure.catalog.loader import Schema, open_catalog
from adventure.catalog.prose import Tags
from adventure.session.records import Course


class SeedBook(Schema):
    first_words: Tags
    second_words: Tags
    courses: tuple[Course, ...]


def seed_book() -> SeedBook:
    return open_catalog().load("courses", SeedBook)


def fresh_seed() -> str:
    book = seed_book()
    return f"{choice(book.first_words)}-{choice(book.second_words)}-{100 + randbelow(900)}"
