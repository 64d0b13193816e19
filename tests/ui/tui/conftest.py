import asyncio
import inspect
from contextlib import asynccontextmanager

import pytest

from adventure.session import Library
from adventure.ui.tui.app import BoorsApp
from tests.ui.tui.player import Player


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs the tests here that are coroutines."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    asyncio.run(
        test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters})
    )
    return True


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "data")


@pytest.fixture
def play(library):
    """`async with play(session) as player`. With no session the app opens at its title."""

    @asynccontextmanager
    async def opened(session=None, size=(80, 24), replay=None):
        app = BoorsApp(library, session, replay)
        app.animation_level = "none"
        async with app.run_test(size=size, notifications=True) as pilot:
            await pilot.pause()
            yield Player(pilot)
        app.close_session()

    return opened
