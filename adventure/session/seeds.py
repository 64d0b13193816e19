"""The standard courses, and fresh seeds that are easy to read aloud."""

from random import SystemRandom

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
    book, choice = seed_book(), SystemRandom().choice
    return f"{choice(book.first_words)}-{choice(book.second_words)}-{choice(range(100, 1000))}"
