"""Street Bowl's part of the play screen."""

from adventure.ui.tui.bowl.widget import BowlBoard

__all__ = ["BowlBoard"]
