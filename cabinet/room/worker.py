"""A thread that keeps one connection going, and says why when it cannot."""

import logging
import os
from collections.abc import Callable
from ssl import SSLCertVerificationError
from threading import Event, Thread

log = logging.getLogger(__name__)

RETRY_S = 2.0
_CLOSE_WITHIN_S = 1.5

Session = Callable[[Event, Callable[[], None]], None]
"""Connects and works until the event is set. It calls the function when it is sure that the connection is good."""


class Worker:
    """Runs a session again whenever it raises OSError. `describe` turns that error into a notice."""

    def __init__(self, name: str, session: Session, describe: Callable[[OSError], str]) -> None:
        self.notices: tuple[str, ...] = ()
        self._session, self._describe = session, describe
        self._stopping = Event()
        self._crash: Exception | None = None
        self._thread = Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def check(self) -> None:
        """Raises any other error that has ended the thread, so that the cabinet names the plugin in a notice."""
        if self._crash:
            raise self._crash

    def close(self) -> None:
        """A session that is stuck in a call is left behind. It stops when that call returns."""
        self._stopping.set()
        self._thread.join(_CLOSE_WITHIN_S)

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._session(self._stopping, self._working)
            except OSError as error:
                if not self.notices:
                    log.warning("%s", self._describe(error))
                self.notices = (self._describe(error),)
                self._stopping.wait(RETRY_S)
            except Exception as error:
                self._crash = error
                return

    def _working(self) -> None:
        if self.notices:
            self.notices = ()
            log.info("Working again: %s", self._thread.name)


def cause_of(error: OSError) -> str:
    """The reason alone, without the numbers and paths that libraries wrap round it."""
    if isinstance(error, SSLCertVerificationError):
        return error.verify_message.rstrip(".")
    if type(error).__module__.startswith("serial") and error.errno:
        return os.strerror(error.errno)
    return (error.strerror or str(error)).rstrip(".")
