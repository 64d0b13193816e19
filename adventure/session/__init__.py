"""The one door for every front end: a `Library` opens runs, and a `Session` plays one."""

from adventure.session.library import Library
from adventure.storage.files import StorageError

__all__ = ["Library", "StorageError"]
