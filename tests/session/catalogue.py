"""The golden catalogue: seeds, logs, and a digest of every state that they pass through."""

import json
from hashlib import blake2b
from pathlib import Path

from adventure import modes
from adventure.actions import Action
from adventure.mode import Setup

PATH = Path(__file__).with_name("golden.jsonl")


def read():
    """The rules version that it was made under, and its entries."""
    head, *entries = map(json.loads, PATH.read_text("utf-8").splitlines())
    return head["rules"], entries


def outcome(setup, log):
    """Prose is no part of a state, so rewording it changes nothing here."""
    mode, digest = modes.create(Setup(**setup)), blake2b(digest_size=8)

    def note():
        digest.update(json.dumps(json.loads(mode.snapshot()), sort_keys=True).encode())

    mode.begin()
    note()
    for action in log:
        mode.apply(mode.preview(Action(*action)))
        note()
    ending = mode.ending()
    return {"ending": ending and [ending.kind, ending.score], "states": digest.hexdigest()}
