"""Decodes a pack's files in a process of its own.

That process has a low priority and its own memory. So a huge photo cannot hold up a frame, and a file that crashes
a decoder cannot stop the cabinet.
"""

import subprocess
import sys
from contextlib import suppress
from threading import Lock, Timer

import msgspec

from cabinet.packs import limits
from cabinet.packs.jobs import AnyJob, Made
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

_LONGEST_JOB_S = 300
_REASONS = {
    "not_a_picture": phrase("It cannot be read as a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF picture."),
    "too_large": phrase(
        "A picture can have at most {megapixels} megapixels and {megabytes} MB.",
        megapixels=limits.PICTURE_PIXELS // 10**6,
        megabytes=limits.PICTURE_BYTES // 10**6,
    ),
    "not_a_sound": phrase("It cannot be read as an MP3, WAV, Ogg, FLAC or AIFF sound."),
    "silent": phrase("It is silent."),
}


class Converter:
    """The process is started by the first job. Any thread may call this."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._busy = Lock()
        self._closed = False

    def run(self, job: AnyJob) -> Made:
        """Waits for the job. If the file cannot be used, `CabinetError` says why."""
        with self._busy:
            answer = b"" if self._closed else self._ask(job)
            if not answer:
                self._stop()
                raise CabinetError(phrase("The cabinet could not finish reading it."))
        made = msgspec.json.decode(answer, type=Made)
        if made.refused:
            raise CabinetError(_REASONS[made.refused])
        if made.disk_error:
            raise OSError(0, made.disk_error)
        return made

    def rest(self) -> None:
        """Ends the process, to free its memory until the next job."""
        with self._busy:
            self._stop()

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
        self.rest()

    def _ask(self, job: AnyJob) -> bytes:
        if self._process is None:
            command = [sys.executable, "-P", "-m", "cabinet.packs.worker"]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        process = self._process
        assert process.stdin
        assert process.stdout
        (watchdog := Timer(_LONGEST_JOB_S, process.kill)).start()
        try:
            process.stdin.write(msgspec.json.encode(job) + b"\n")
            process.stdin.flush()
            return process.stdout.readline()
        except BrokenPipeError:
            return b""
        finally:
            watchdog.cancel()

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(BrokenPipeError), process:
                process.kill()
