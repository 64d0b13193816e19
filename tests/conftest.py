import pytest
from hypothesis import settings

from adventure.session import Library
from tests.session.support import Clocks

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path_factory, monkeypatch):
    """No test may touch the real data folder, and none needs to wait for the disk."""
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("BOORS_DATA_DIR", str(folder))
    return folder


@pytest.fixture
def library(data_dir):
    return Library(data_dir)


@pytest.fixture
def clocks(monkeypatch):
    monkeypatch.setattr("adventure.session.clock.time", fake := Clocks())
    return fake
