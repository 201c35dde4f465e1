"""Installs an update that was put on the boot partition. Root runs this at boot, before the cabinet starts.

An update is a zip of wheels with a manifest, made by `make update`. It is unpacked beside the installed program,
which is never touched, and systemd/launcher falls back from one copy to the next. See docs/updates.md.
"""

import hashlib
import logging
import platform
import shutil
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.metadata import version as installed_version
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple
from zipfile import BadZipFile, ZipFile

import msgspec
from packaging.version import Version

from cabinet.kiosk.program import GAVE_WAY, PROJECT, TrialFailed, copies, replace_copy
from cabinet.support.files import write_atomically
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

SYSTEM = 1
"""Raise this when the program needs a unit, a script or a Debian package that earlier cards do not have."""
MANIFEST = "pigasus-update.json"
UPDATES = Path("var/lib/pigasus-updates")
COPY = UPDATES / "pigasus"
MOST_BYTES = 400_000_000

_TRIED = UPDATES / "tried.json"
_OUTCOME = Path("run/pigasus-update/outcome.json")
_LONGEST_MANIFEST = 100_000
_ROOM_PER_BYTE, _ROOM_FOR_DATA = 5, 100_000_000
"""Wheels grow about fourfold when they are unpacked and compiled."""
_DAMAGE = (BadZipFile, KeyError, EOFError, zlib.error, NotImplementedError, RuntimeError, ValueError)


class Manifest(msgspec.Struct, frozen=True):
    """Every card reads this with the release that it was made from, so fields may only be added."""

    system: int
    version: str
    made: str
    """In UTC, in ISO 8601."""
    wheels: dict[str, list[str]]
    """The files to unpack, for each platform, such as "aarch64-3.13"."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()


Result = Literal["installed", "damaged", "other_system", "older", "no_room", "cannot_start"]


class Outcome(msgspec.Struct, frozen=True):
    result: Result
    file: str
    version: str = ""

    @property
    def message(self) -> str:
        name = self.file
        return {
            "installed": phrase("The cabinet has been updated to version {version}.", version=self.version),
            "damaged": phrase("The update {name} is damaged or cut short. Copy it to the card again.", name=name),
            "other_system": phrase("The update {name} is for another system. Make a new card.", name=name),
            "older": phrase(
                "The update {name} is older than this cabinet's program, so it is not used.", name=name
            ),
            "no_room": phrase("The update {name} could not be written. The card is full or failing.", name=name),
            "cannot_start": phrase("The update {name} could not start, so it was not installed.", name=name),
        }[self.result]


class _Update(NamedTuple):
    path: Path
    manifest: Manifest


def this_platform() -> str:
    return f"{platform.machine()}-{sys.version_info.major}.{sys.version_info.minor}"


def last_outcome(root: Path = Path("/")) -> Outcome | None:
    """What came of the update on the card at this boot, if there is anything to say."""
    with suppress(OSError, msgspec.MsgspecError):
        return msgspec.json.decode((root / _OUTCOME).read_bytes(), type=Outcome)
    return None


def take_update(boot: Path, root: Path, announce: Callable[[], None]) -> Outcome | None:
    """Tries the newest update there, once. `announce` is called before the part that takes minutes."""
    updates, outcome = [], None
    for path in sorted(boot.iterdir()):
        if ".update" in path.name.lower() and not path.name.startswith(".") and path.is_file():
            try:
                updates.append(_Update(path, _read_manifest(path)))
            except (OSError, *_DAMAGE) as error:
                log.warning("%s: %r", path, error)
                outcome = Outcome("damaged", path.name)
    if updates:
        newest = max(updates, key=lambda update: (Version(update.manifest.version), update.manifest.made))
        if result := _try_once(newest, root, announce):
            outcome = Outcome(result, newest.path.name, newest.manifest.version)
    (root / _OUTCOME).unlink(missing_ok=True)
    if outcome:
        write_atomically(root / _OUTCOME, msgspec.json.encode(outcome), 0o644)
    return outcome


def _read_manifest(path: Path) -> Manifest:
    if path.stat().st_size > MOST_BYTES:
        raise ValueError("it is too large to be an update")
    with ZipFile(path) as archive, archive.open(MANIFEST) as file:
        manifest = msgspec.json.decode(file.read(_LONGEST_MANIFEST), type=Manifest)
    Version(manifest.version)
    return manifest


def _try_once(update: _Update, root: Path, announce: Callable[[], None]) -> Result | None:
    """None if it was installed at an earlier boot. Only what another try would not change is remembered."""
    manifest, tried = update.manifest, _read_tried(root)
    if manifest.digest in tried:
        return None if tried[manifest.digest] == "installed" else tried[manifest.digest]
    # These are equal if the power was cut between installing the update and remembering it.
    result = "installed" if _manifest_of(root / COPY) == manifest else _install(update, root, announce)
    if result in ("installed", "cannot_start"):
        with suppress(OSError):
            write_atomically(root / _TRIED, msgspec.json.encode(tried | {manifest.digest: result}), 0o644)
    return result


def _install(update: _Update, root: Path, announce: Callable[[], None]) -> Result:
    manifest = update.manifest
    if manifest.system != SYSTEM or this_platform() not in manifest.wheels:
        return "other_system"
    if Version(manifest.version) < _version_in_use(root):
        return "older"  # It might not be able to read what is stored.
    try:
        (root / UPDATES).mkdir(parents=True, exist_ok=True)
        announce()
        replace_copy(root / COPY, partial(_unpack, update))
    except TrialFailed as error:
        log.warning("%s", error)
        return "cannot_start"
    except OSError as error:
        log.warning("%s", error)
        return "no_room"
    except _DAMAGE as error:
        log.warning("%s: %r", update.path, error)
        return "damaged"
    return "installed"


def _unpack(update: _Update, folder: Path) -> None:
    """zipfile checks each wheel against its CRC as it is read."""
    with ZipFile(update.path) as archive:
        wheels = [archive.getinfo(name) for name in update.manifest.wheels[this_platform()]]
        needed = _ROOM_PER_BYTE * sum(wheel.file_size for wheel in wheels) + _ROOM_FOR_DATA
        if shutil.disk_usage(folder.parent).free < needed:
            raise OSError(f"The update needs {needed // 1_000_000} MB free in {folder.parent}.")
        for wheel in wheels:
            with ZipFile(BytesIO(archive.read(wheel))) as files:
                files.extractall(folder)
    (folder / MANIFEST).write_bytes(msgspec.json.encode(update.manifest))


def _version_in_use(root: Path) -> Version:
    for copy in copies(root / COPY)[:2]:
        if (manifest := _manifest_of(copy)) and not (copy / GAVE_WAY).exists():
            return Version(manifest.version)
    return Version(installed_version(PROJECT))


def _manifest_of(copy: Path) -> Manifest | None:
    with suppress(OSError, msgspec.MsgspecError):
        return msgspec.json.decode((copy / MANIFEST).read_bytes(), type=Manifest)
    return None


def _read_tried(root: Path) -> dict[str, Result]:
    with suppress(OSError, msgspec.MsgspecError):
        return msgspec.json.decode((root / _TRIED).read_bytes(), type=dict[str, Result])
    return {}
