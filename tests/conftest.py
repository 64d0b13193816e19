import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path_factory, monkeypatch):
    """No test may touch the real data folder."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("BOORS_DATA_DIR", str(folder))
    return folder
