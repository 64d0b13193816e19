"""Bounds the time that a line of nonsense can take."""

WORDS_A_LINE = 360
"""Words that may be read, or read again. A long, rambling and misspelt sentence needs about 300."""


class Patience:
    def __init__(self) -> None:
        self.left = WORDS_A_LINE

    def spend(self, words: int) -> bool:
        """Whether there was any left. Each attempt costs a little more than its words."""
        had_some, self.left = self.left > 0, self.left - words - 2
        return had_some
