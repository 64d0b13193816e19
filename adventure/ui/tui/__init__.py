"""The full-screen front end."""

import gc
import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from adventure.session import Library
    from adventure.session.replay import Replay
    from adventure.session.session import Session


def run(
    library: "Library", session: "Session | None" = None, replay: "Replay | None" = None
) -> int:
    """Show the title, or the session or replay given, and return the exit code."""
    # Starting up makes many objects and frees few. The app turns collection on at its first frame.
    gc.disable()
    # A key's echo waits for the next frame, and frames are only drawn when something changes.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    from adventure.ui.tui.app import BoorsApp

    app = BoorsApp(library, session, replay)
    try:
        app.run()
    finally:
        gc.enable()
        app.close_session()
    return app.return_code or 0
