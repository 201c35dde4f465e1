"""What a tab of the owner's page is, and what it can do to the cabinet. All of this runs in a worker thread."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import IO, Any, NamedTuple
from urllib.parse import parse_qsl

from cabinet.arcade.acts.service import Order
from cabinet.config.saving import changes_between
from cabinet.owner.access import Access, Pass
from cabinet.owner.context import Download, OwnerContext
from cabinet.support.errors import CabinetError
from cabinet.words import say, translated

FORM_BYTES = 4096

_DISK_S = 5


class Visit:
    """One request from the phone that has the page."""

    def __init__(
        self, access: Access, holder: Pass, context: OwnerContext, body: IO[bytes], query: Mapping[str, str]
    ) -> None:
        self.access, self.holder, self.context, self.body = access, holder, context, body
        self.query = query
        self.cabinet = access.ask(holder, ())

    @cached_property
    def form(self) -> dict[str, str]:
        return dict(parse_qsl(self.body.read().decode(errors="replace"), keep_blank_values=True))

    def change(self, values: Mapping[str, Any]) -> None:
        """Sets those settings. They are saved first, so that one which cannot be saved does not take effect."""
        settings = self.cabinet.settings
        for name, value in values.items():
            settings = settings.set(name, value)
        try:
            self.context.saver.save_now(changes_between(self.cabinet.settings, settings))
        except CabinetError as error:
            raise CabinetError(say("owner.unchanged", cause=translated(error))) from None
        self.cabinet = self.access.ask(None, [Order("set", name, value=value) for name, value in values.items()])

    def order(self, order: Order) -> None:
        """Changes the scores or the credits. If the disk does not take the change, the error says so."""
        self.cabinet = self.access.ask(self.holder, [order])
        if not self.wait_for_disk():
            raise CabinetError(say("owner.not_kept"))

    def dated(self, name: str, extension: str) -> str:
        """A file name with today's date, if the cabinet knows it."""
        return f"{name}-{now.date()}.{extension}" if (now := self.context.clock.now()) else f"{name}.{extension}"

    def wait_for_disk(self) -> bool:
        """True once all that has happened is stored. It does not wait for a disk that is known to be failing."""
        writer = self.context.writer
        return writer.wait(0.5 if writer.notices else _DISK_S)


class Farewell(NamedTuple):
    """The page's last screen, after which the service menu closes."""

    name: str
    """Its words are `owner.NAME` and `owner.NAME.how`."""
    more: str = ""


class Action(NamedTuple):
    """A POST to TAB/NAME. The tab is then shown again, with the words that `do` returns."""

    do: Callable[[Visit], str | Farewell]
    most_bytes: int = FORM_BYTES


class Tab(NamedTuple):
    """Its template is assets/owner/NAME.html, its icon is NAME in icons.svg, and its title is `owner.NAME`."""

    name: str
    show: Callable[[Visit], Mapping[str, Any]]
    """Gives the template's variables."""
    actions: Mapping[str, Action] = {}
    files: Mapping[str, Callable[[Visit], Download]] = {}
    """Each is a GET of TAB/NAME."""
