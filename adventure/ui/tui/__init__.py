"""The full-screen front end."""

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from adventure.session import Library
    from adventure.session.replay import Replay
    from adventure.session.session import Session


def run(
    library: "Library", session: "Session | None" = None, replay: "Replay | None" = None
) -> int:
    """Show the title, or the session or replay given, and return the exit code."""
    # A key's echo waits for the next frame, and frames are only drawn when something changes.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    # Textual reads keys and writes frames in threads, which would each wait 5 ms for their turn.
    sys.setswitchinterval(0.0005)
    from adventure.ui.tui.app import BoorsApp

    app = BoorsApp(library, session, replay)
    try:
        app.run()
    finally:
        app.close_session()
    return app.return_code or 0
