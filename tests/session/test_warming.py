"""The vocabulary is loaded while the opening is read, and not by the first odd line."""

import pytest

from adventure.catalog import loader
from tests.session.support import begun, send, text

ODD_LINES = ("nick walet", "why is it so cold?", "what's a lorry", "I sort of waltz off, grinning")


@pytest.fixture
def pack(tmp_path):
    """A pack has a catalogue to itself, with nothing loaded."""
    (tmp_path / "questions").mkdir()
    return tmp_path


def test_no_vocabulary_is_left_to_read_after_warming_up(library, pack, monkeypatch):
    session = begun(library.new(seed="any", packs=[pack]))
    assert list(session.warm_up())
    files, read = [], loader._read
    monkeypatch.setattr(loader, "_read", lambda file: files.append(file) or read(file))
    send(session, *ODD_LINES)
    assert files, "the replies' own prose is still to be read"
    assert not [file for file in files if "vocabulary" in file.parts or file.stem == "jib"]


def test_a_faulty_file_is_reported_by_each_line_that_needs_it(library, pack):
    (pack / "questions" / "jib.toml").write_text("[weather]\nhas = 3\n")
    session = begun(library.new(seed="any", packs=[pack]))
    list(session.warm_up())
    for _ in range(2):
        assert "jib.toml" in text(session.submit("why is it so cold?"))
