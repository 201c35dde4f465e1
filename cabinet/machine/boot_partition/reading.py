"""Goes through the boot partition as a kiosk starts, and tells the staff what came of it."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path

from cabinet.arcade.scene import Tick
from cabinet.backup.restoring import finish_restore
from cabinet.kiosk.notices import is_earlier_copy
from cabinet.kiosk.update import last_outcome
from cabinet.machine.boot_partition.backup import take_backup
from cabinet.machine.boot_partition.card import Card
from cabinet.machine.boot_partition.code import take_code
from cabinet.machine.boot_partition.config import take_config
from cabinet.machine.boot_partition.packs import take_packs
from cabinet.support.phrases import phrase
from cabinet.timing.units import SECOND

log = logging.getLogger(__name__)

_NEWS_FOR_NS = 120 * SECOND


class CardNotices:
    """News is shown for two minutes. A fault stays up, because somebody has to put it right."""

    def __init__(self, news: Sequence[str], faults: Sequence[str]) -> None:
        self.notices, self._faults = (*faults, *news), tuple(faults)
        self._first_ns: int | None = None

    def on_tick(self, tick: Tick) -> None:
        if self._first_ns is None:
            self._first_ns = tick.scene.now_ns
        elif tick.scene.now_ns - self._first_ns >= _NEWS_FOR_NS:
            self.notices = self._faults


def read_boot_partition(config: Path | None, data_dir: Path) -> CardNotices:
    """The kiosk's unit names the partition. A file with a mistake in it changes nothing."""
    if not (config and (boot := os.environ.get("PIGASUS_BOOT_FOLDER"))):
        return CardNotices((), ())
    card = Card(Path(boot), config, data_dir)
    if (outcome := last_outcome()) and outcome.result != "installed":
        card.faults.append(outcome.message)
    elif outcome and not is_earlier_copy():
        card.news.append(outcome.message)
    # The order matters, since each may replace a part of what the one before it brought.
    card.faults += filter(None, [finish_restore(config, data_dir)])
    try:
        for take in (take_backup, take_config, take_code, take_packs):
            take(card)
    except OSError as error:
        card.faults.append(phrase("The card's boot partition cannot be read: {cause}", cause=error.strerror))
    for news in card.news:
        log.info("%s", news)
    for fault in card.faults:
        log.warning("%s", fault)
    return CardNotices(card.news, card.faults)
