"""Reads and writes the partitions of a disk image as plain files, with no loop device and nothing mounted."""

import json
import os
import re
import stat
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cabinet.support.errors import CabinetError

SECTOR, MIB = 512, 1 << 20


class Partition(NamedTuple):
    image: Path
    start: int
    size: int
    kind: str
    """Its type in the MBR, in hexadecimal."""

    @property
    def end(self) -> int:
        return self.start + self.size

    @property
    def for_mtools(self) -> str:
        return f"{self.image}@@{self.start}"


def run(*command: object, text: str | None = None) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, input=text, capture_output=True, text=True, errors="surrogateescape")
    if done.returncode:
        raise CabinetError(f"{words[0]} failed: {done.stderr.strip() or done.stdout.strip()}")
    return done.stdout


def partitions(image: Path) -> list[Partition]:
    listed = json.loads(run("sfdisk", "--json", image))["partitiontable"].get("partitions", [])
    return [Partition(image, each["start"] * SECTOR, each["size"] * SECTOR, each["type"]) for each in listed]


def unpack(partition: Partition, folder: Path) -> None:
    """Copies out an ext4. debugfs drops set-id and sticky bits, hard links and capabilities, which are put back."""
    folder.mkdir()
    _debugfs(partition, [f'rdump / "{folder}"'])
    first: dict[int, Path] = {}
    for path, inode, mode in _walk(partition, folder):
        if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):
            continue
        if not path.exists():
            raise CabinetError(f"Could not copy {path.relative_to(folder)} out of the image. Is the disk full?")
        if first.setdefault(inode, path) != path:
            path.unlink()
            path.hardlink_to(first[inode])
        path.chmod(stat.S_IMODE(mode))
    programs = {inode: path for inode, path in first.items() if path.is_file() and os.access(path, os.X_OK)}
    answers = _debugfs(partition, [f"ea_list <{inode}>" for inode in programs])
    for path, answer in zip(programs.values(), answers, strict=True):
        if found := re.search(r"security\.capability \(\d+\) = ([0-9a-f ]+)", answer):
            os.setxattr(path, "security.capability", bytes.fromhex(found[1]))


def pack(folder: Path, partition: Partition, label: str, *options: str) -> None:
    place = ("-E", f"offset={partition.start}", partition.image, f"{partition.size // 1024}k")
    run("mke2fs", "-qF", "-t", "ext4", "-T", "default", "-L", label, "-d", folder, *options, *place)


def _walk(partition: Partition, top: Path) -> Iterator[tuple[Path, int, int]]:
    """The path under `top`, the inode and the mode of everything in it, a level at a time."""
    level = {2: top}
    while level:
        listings, folders = _debugfs(partition, [f"ls -p <{inode}>" for inode in level]), level.values()
        level = {}
        for folder, listing in zip(folders, listings, strict=True):
            for inode, mode, name in re.findall(r"(?m)^/([1-9]\d*)/(\d+)/\d+/\d+/([^/]+)/", listing):
                if name not in (".", ".."):
                    yield folder / name, int(inode), int(mode, 8)
                    if stat.S_ISDIR(int(mode, 8)):
                        level[int(inode)] = folder / name


def _debugfs(partition: Partition, requests: Iterable[str]) -> list[str]:
    """Returns the answer to each request."""
    script = "".join(f"{request}\n" for request in requests)
    said = run("debugfs", "-f", "-", f"{partition.image}?offset={partition.start}", text=script)
    return re.split(r"(?m)^debugfs: .*\n", said)[1:]
