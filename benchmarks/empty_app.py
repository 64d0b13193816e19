"""What the game's front end is measured against: a Textual app with no game in it.

Plain, it shows one word. With `story` it has the game's story pane and an input, and answers
every line with a sentence.
"""

import sys

from textual.app import App, ComposeResult
from textual.widgets import Static


class Empty(App[None]):
    def compose(self) -> ComposeResult:
        yield Static("ready")


def with_story() -> App[None]:
    from textual.widgets import Input

    from adventure.ui.tui.look import DARK
    from adventure.ui.tui.story import Story

    class Echo(Empty):
        CSS = "Story { height: 1fr; overflow: hidden scroll; }"

        def compose(self) -> ComposeResult:
            yield Story()
            yield Input(placeholder="ready", compact=True)

        def on_input_submitted(self, event: Input.Submitted) -> None:
            self.query_one(Story).tell([("command", event.value), ("story", "Nothing happens.")])
            event.input.clear()

    app = Echo()
    app.register_theme(DARK)
    app.theme = DARK.name
    return app


if __name__ == "__main__":
    (with_story() if "story" in sys.argv else Empty()).run()
