"""Where the owner's packs are kept, and their limits. Packs that are within them always fit in a backup."""

import re
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

PACKS = "packs"
"""The folder, in the data folder, that holds each pack as NAME/KIND/FILE."""
KINDS = ("cards", "sounds", "music")
MOST_BYTES, MOST_FILES = 200_000_000, 1000
"""These are for all of a cabinet's packs together."""

_LONGEST_NAME_BYTES, _DEEPEST = 250, 8
_NOT_A_NAME = re.compile(r"\..*|thumbs\.db|desktop\.ini|__macosx|.*[\0\\].*", re.IGNORECASE | re.DOTALL)


def is_pack_file(path: PurePosixPath) -> bool:
    """`path` starts at a pack's name. Hidden files, and any that would lead out of the folder, do not count."""
    return (
        2 <= len(path.parts) <= _DEEPEST
        and not path.is_absolute()
        and not any(
            _NOT_A_NAME.fullmatch(part) or len(part.encode(errors="replace")) > _LONGEST_NAME_BYTES
            for part in path.parts
        )
    )


def pack_files(data_dir: Path) -> dict[PurePosixPath, Path]:
    """Every file of every pack, by its path from the pack's name."""
    folder = data_dir / PACKS
    found = {PurePosixPath(path.relative_to(folder).as_posix()): path for path in sorted(folder.glob("*/**/*"))}
    return {name: path for name, path in found.items() if is_pack_file(name) and path.is_file()}


def check_pack_sizes(sizes: Collection[int]) -> None:
    """`sizes` has the bytes of each file in all the packs that the cabinet would then hold."""
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise CabinetError(
            phrase(
                "All the packs together can have at most {files} files and {size} MB. Remove some.",
                files=MOST_FILES,
                size=MOST_BYTES // 1_000_000,
            )
        )
