"""The installed `pigasus play`, with a config file and a script on its standard input, as a maker would run it."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Thread

import zxingcpp
from PIL import Image

PIGASUS = Path(sys.executable).with_name("pigasus")
PATIENCE_S = 120


class Program:
    """A second one on the same folder is a restart. `config` is the text of one; with none, the last is kept."""

    def __init__(self, folder, config=None, *options, seed=7, **popen):
        self.folder, self.config, self.data = folder, folder / "config.toml", folder / "data"
        if config is not None or not self.config.exists():
            self.config.write_text(config or "")
        self.events, self._returned, self._pictures = [], 0, count()
        arguments = ["--config", self.config, "--data-dir", self.data, "--seed", seed, *options]
        with (folder / "stderr.txt").open("w") as errors:
            self.process = subprocess.Popen(
                [PIGASUS, "play", "--headless", "--json", "--script", "-", *map(str, arguments)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                **popen,
            )
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, failed, *_):
        """It must stop cleanly when its script ends, unless the test has cut its power."""
        try:
            if not failed and self.process.returncode is None:
                self.process.stdin.close()
                assert self.process.wait(PATIENCE_S) == 0, self.log
        finally:
            self.cut_power()

    @property
    def log(self):
        return (self.folder / "stderr.txt").read_text()

    def do(self, *lines):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def until(self, kind, **fields):
        """The next such event after the one last returned, as a dict."""

        def found():
            while self._returned < len(self.events):
                event, self._returned = self.events[self._returned], self._returned + 1
                if event.items() >= ({"kind": kind} | fields).items():
                    return event
            return None

        return self.wait_for(found, f"{kind} {fields}")

    def picture(self):
        """The screen, once every line before this has been done."""
        path = self.folder / f"picture-{self.process.pid}-{next(self._pictures)}.png"
        self.do(f"picture {path}")

        def saved():
            with suppress(OSError), Image.open(path) as image:
                return image.convert("RGB")

        return self.wait_for(saved, "a picture")

    def codes(self):
        """What the QR codes on the screen say."""
        return [code.text for code in zxingcpp.read_barcodes(self.picture())]

    def wait_for(self, find, what):
        end = time.monotonic() + PATIENCE_S
        while True:
            running = self._reader.is_alive()
            if found := find():
                return found
            assert running, f"It stopped before {what}: {self.log}"
            assert time.monotonic() < end, f"No {what}. The last events were {self.events[-5:]}: {self.log}"
            time.sleep(0.01)

    def cut_power(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdout.close()
        with suppress(BrokenPipeError):
            self.process.stdin.close()

    def _read(self):
        for line in self.process.stdout:
            self.events.append(json.loads(line))
