"""The converter's process. It does each job on its standard input, and ends when that is closed."""

import os
import signal
import sys
from pathlib import Path

import msgspec

from cabinet.packs import audio, pictures
from cabinet.packs.jobs import AnyJob, Made, MakeCard, MakeEffect, MakeMusic, MakePhoto
from cabinet.packs.limits import Refused
from cabinet.support.files import write_atomically


def _make(job: AnyJob) -> tuple[bytes, Made]:
    source = Path(os.fsdecode(job.source))
    match job:
        case MakePhoto():
            return pictures.photo(source), Made()
        case MakeCard():
            card, fingerprint = pictures.card(source, job.crop, job.colour)
            return card, Made(fingerprint)
        case MakeEffect():
            return audio.effect(source, Path(job.replaces))
        case MakeMusic():
            return audio.music(source)


def _do(job: AnyJob) -> Made:
    try:
        content, made = _make(job)
        write_atomically(Path(job.target), content)
    except Refused as refused:
        return Made(refused=refused.reason)
    except OSError as error:
        return Made(disk_error=error.strerror or str(error))
    return made


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the cabinet, which then ends this process.
    if os.name == "posix":
        os.nice(5)
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(msgspec.json.encode(_do(msgspec.json.decode(line, type=AnyJob))) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
