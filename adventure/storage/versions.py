"""What a file must agree with to be opened, and to be replayed."""

FORMAT = 1
"""The shape of a save file."""

RULES = "1"
"""Change it whenever a seed and a log could give another outcome, through code or content.
Reworded prose is no reason. tests/session/test_golden.py fails if this is forgotten."""
