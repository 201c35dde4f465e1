"""Whether what is written to a folder outlasts the power."""

import re
from pathlib import Path
from typing import NamedTuple

_IN_MEMORY = ("tmpfs", "ramfs")


class _Mount(NamedTuple):
    point: Path
    kind: str
    options: str


def memory_mount(folder: Path, listing: Path = Path("/proc/self/mounts")) -> str | None:
    """The kind of file system that holds the folder, if what is written there goes only to memory."""
    try:
        lines = [line.split() for line in listing.read_text(errors="replace").splitlines()]
    except OSError:
        return None
    mounts = [_Mount(Path(point.replace("\\040", " ")), kind, options) for _, point, kind, options, *_ in lines]

    def holding(path: Path) -> _Mount | None:
        around = [mount for mount in reversed(mounts) if path.is_relative_to(mount.point)]
        return max(around, key=lambda mount: len(mount.point.parts), default=None)

    mount = written_to = holding(folder.resolve())
    if mount and (upper := re.search(r"\bupperdir=([^,]+)", mount.options)):
        written_to = holding(Path(upper[1]))
    return mount.kind if mount and written_to and written_to.kind in _IN_MEMORY else None
