"""A backup restores a new card: once, and only while no play is stored on it."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from cabinet.backup.archive import MANIFEST, MOST_BYTES, MOST_FILES
from cabinet.backup.restoring import finish_restore, stage_restore
from cabinet.machine.boot_partition.card import Card, files_under
from cabinet.storage.queries import reading
from cabinet.support.errors import CabinetError
from cabinet.support.files import read_bytes
from cabinet.support.phrases import phrase


def take_backup(card: Card) -> None:
    zips = [path for path in card.named(r".*\.(zip|db)") if path.is_file()]
    found = zips or [folder for folder in card.named(".*") if (folder / MANIFEST).is_file()]
    if len(found) > 1:
        card.faults.append(phrase("The card has several backups, so none was restored. Leave only one."))
    elif found:
        try:
            _restore(found[0], card)
        except (CabinetError, OSError) as error:
            card.faults.append(phrase("{name} on the card is not in use: {cause}", name=found[0].name, cause=error))


def _restore(path: Path, card: Card) -> None:
    raw = _zipped(path) if path.is_dir() else read_bytes(path, "backup", MOST_BYTES)
    if card.has_taken("backup", raw):
        return
    with reading(card.data_dir) as queries:
        if queries and queries.records().plays.total():
            raise CabinetError(phrase("This cabinet has games of its own. Restore from the owner's page."))
    stage_restore(raw, card.data_dir)
    # From here on, a restore that the power cuts short is finished at the next start.
    card.mark_taken("backup", raw)
    if failure := finish_restore(card.config, card.data_dir):
        card.mark_taken("backup", b"")
        raise CabinetError(failure)
    card.news.append(phrase("The cabinet was restored from {name} on the card.", name=path.name))


def _zipped(folder: Path) -> bytes:
    """Safari unzips what it downloads. The result has no dates in it, so it is the same at every start."""
    files = files_under(folder)
    if len(files) > MOST_FILES or sum(path.stat().st_size for path in files) > MOST_BYTES:
        raise CabinetError(phrase("It is too large. Copy the zip file instead."))
    with ZipFile(raw := BytesIO(), "w") as archive:
        for path in files:
            with archive.open(path.relative_to(folder).as_posix(), "w") as entry:
                entry.write(path.read_bytes())
    return raw.getvalue()
