"""Each folder in packs/ is copied to the data folder, once each time that it changes."""

import shutil
from pathlib import Path

from cabinet.machine.boot_partition.card import Card, files_under, visible
from cabinet.support.errors import CabinetError
from cabinet.support.files import sync_folder, write_atomically
from cabinet.support.packs import KINDS, PACKS, check_pack_sizes, pack_files
from cabinet.support.phrases import phrase


def take_packs(card: Card) -> None:
    for folder in filter(Path.is_dir, card.named("packs?")):
        for pack in visible(folder.iterdir()):
            try:
                _take(pack, card)
            except (CabinetError, OSError) as error:
                name = f"{folder.name}/{pack.name}"
                card.faults.append(phrase("{name} on the card is not in use: {cause}", name=name, cause=error))


def _take(pack: Path, card: Card) -> None:
    if not pack.is_dir() or pack.name.lower() in KINDS:
        raise CabinetError(phrase("Give each pack a folder of its own, such as packs/party."))
    files = {path.relative_to(pack): path.stat() for path in files_under(pack)}
    others = [path for name, path in pack_files(card.data_dir).items() if name.parts[0] != pack.name]
    check_pack_sizes([file.st_size for file in (*files.values(), *map(Path.stat, others))])
    version = repr([(str(name), file.st_size, file.st_mtime_ns) for name, file in files.items()]).encode()
    if not files or card.has_taken(f"packs/{pack.name}", version):
        return
    target = card.data_dir / PACKS / pack.name
    shutil.rmtree(draft := target.with_name(".from-card"), ignore_errors=True)
    try:
        for name in files:
            write_atomically(draft / name, (pack / name).read_bytes())
        shutil.rmtree(target, ignore_errors=True)
        draft.rename(target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    sync_folder(target.parent)
    card.mark_taken(f"packs/{pack.name}", version)
    card.news.append(phrase("The pack {name} was copied from the card.", name=pack.name))
