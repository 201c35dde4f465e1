"""Erases names from the files that the cabinet has set aside, so that a removed name cannot come back from one."""

import re
import shutil
import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import msgspec

from cabinet.games.catalogue import games
from cabinet.storage.checks import UNREADABLE
from cabinet.storage.database import DATABASE
from cabinet.support.files import replacing, write_atomically

BEFORE_RESTORE = "before-restore-{}.zip"


def erase_from_old_files(folder: Path, names: Collection[str], played: Collection[str]) -> None:
    """`played` names the games in the records, which may include some that are no longer installed."""
    for draft in (*folder.glob(".*.db.new"), *folder.glob(f".{BEFORE_RESTORE.format('*')}.new")):
        draft.unlink()  # A power cut left it half written.
    for kind in ("format", "newer", "spoiled"):
        for path in folder.glob(f"{kind}-*.db*"):
            raw = path.read_bytes()
            if (erased := _erased(raw, names, played, damaged=kind == "spoiled")) != raw:
                write_atomically(path, erased)
    for path in folder.glob(BEFORE_RESTORE.format("*")):
        with suppress(BadZipFile, KeyError), ZipFile(path) as old:
            raw = old.read(DATABASE)
            if (erased := _erased(raw, names, played, damaged=False)) != raw:
                _rewrite_zip(old, path, erased)


def _erased(raw: bytes, names: Collection[str], played: Collection[str], *, damaged: bool) -> bytes:
    if not any(name.encode() in raw for name in names):
        return raw
    if not damaged:
        with suppress(*UNREADABLE):
            return _deleted(raw, names)
    return _pattern(names, played).sub(lambda found: b"-" * len(found[0]), raw)


def _deleted(raw: bytes, names: Collection[str]) -> bytes:
    """Deleting through SQL leaves a file that its own release can still open."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        copy.deserialize(raw)
        copy.executemany("DELETE FROM scores WHERE name = ?", [(name,) for name in names])
        if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'remembered'").fetchall():
            quoted = [(msgspec.json.encode(name),) for name in names]
            copy.executemany("DELETE FROM remembered WHERE instr(state, ?)", quoted)
        copy.execute("PRAGMA temp_store = MEMORY")
        copy.execute("VACUUM")
        return copy.serialize()


def _pattern(names: Collection[str], played: Collection[str]) -> re.Pattern[bytes]:
    """A score's name is stored directly before its game's, and a remembered one is in quotes.

    Three letters alone would also match by chance in the journals, which may be all that is left to salvage.
    """
    name, game = (b"|".join(re.escape(word.encode()) for word in words) for words in (names, {*played, *games()}))
    return re.compile(rb'(?:%b)(?=%b)|(?<=")(?:%b)(?=")' % (name, game, name))


def _rewrite_zip(old: ZipFile, path: Path, database: bytes) -> None:
    with replacing(path) as file, ZipFile(file, "w") as new:
        for entry in old.infolist():
            if entry.filename == DATABASE:
                new.writestr(entry, database)
            else:
                with old.open(entry) as source, new.open(entry, "w") as target:
                    shutil.copyfileobj(source, target)
