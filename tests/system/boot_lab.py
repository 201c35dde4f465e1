"""Drives a machine that tests/system/boot-lab has built, in QEMU without KVM."""

import base64
import json
import re
import shlex
import socket
import subprocess
import time
from array import array
from contextlib import suppress
from pathlib import Path

from PIL import Image

LAB = Path(__file__).parent / "boot-lab"
PATIENCE_S = 900

PC = """qemu-system-x86_64 -M pc,i8042=off -cpu Nehalem -vga none -rtc base=2000-01-01
    -drive file=root.img,format=raw,if=virtio -drive file=boot.img,format=raw,if=virtio"""
"""Its clock chip has forgotten the date at every boot, as a Pi 5's has with no battery."""
ARM = """qemu-system-aarch64 -M virt -cpu cortex-a72 -drive file=card.img,format=raw,if=virtio"""
_BOTH = """-accel tcg -smp 1 -m 2048 -nic none -display none -no-reboot -kernel vmlinuz -initrd initrd
    -serial file:console.log -qmp unix:qmp.sock,server,nowait -audiodev wav,id=wav,path=sound.wav -device qemu-xhci
    -device virtio-serial-pci -chardev socket,id=shell,path=shell.sock,server=on,wait=off
    -device virtserialport,chardev=shell,nr=1
    -device bochs-display,xres=640,yres=480,xmax=640,ymax=480,vgamem=4M,romfile="""
_QUICKER = "mitigations=off loglevel=3 cryptomgr.notests init_on_alloc=0 nowatchdog"
_PATIENT = (
    "systemd.default_timeout_start_sec=600 systemd.default_device_timeout_sec=600 systemd.service_watchdogs=0"
)
"""An emulated machine on a busy host can stand still for longer than systemd would wait."""


def until(found, what, seconds=PATIENCE_S):
    """Emulation stands still for seconds at a time, so everything is polled for."""
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.3)
    return result


class Machine:
    def __init__(self, folder, kind=PC, boot="boot.img"):
        self.folder, self._kind, self._boot = folder, kind, boot
        self._qemu = None

    def boot(self, *words):
        """With the command line that is on its boot partition, as a Pi's firmware would, and those words."""
        self.cut()  # In case a test that failed has left it running.
        line = subprocess.check_output(["mtype", "-i", self._boot, "::cmdline.txt"], cwd=self.folder, text=True)
        line = " ".join([line.strip(), _QUICKER, _PATIENT, *words])
        for stale in self.folder.glob("*.sock"):
            stale.unlink()
        command = [*self._kind.split(), *_BOTH.split(), "-append", line]
        self._qemu = subprocess.Popen(command, cwd=self.folder, stdin=subprocess.DEVNULL)
        self._monitor, self._shell = self._connect("qmp.sock"), self._connect("shell.sock")
        self._ask("qmp_capabilities")
        while b"lab-listening" not in self._hear():
            pass

    def cut(self):
        """Pull the plug."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._qemu = None
            for link in (self._monitor, self._shell):
                with suppress(OSError):
                    link.close()

    def drop(self, name, content):
        """Puts a file on the boot partition, as a laptop would with the card out of the Pi."""
        self.cut()
        raw = content.encode() if isinstance(content, str) else content
        subprocess.run(["mcopy", "-o", "-i", self._boot, "-", f"::{name}"], input=raw, cwd=self.folder, check=True)

    def sh(self, command, check=True):
        """Run it as root."""
        self._shell.write(base64.b64encode(command.encode()) + b"\n")
        self._shell.flush()
        output = ""
        while not (end := re.match(r"(.*)lab-exit-status=(\d+)", line := self._hear().decode(errors="replace"))):
            output += line
        assert end[2] == "0" or not check, f"`{command}` gave {end[2]}: {output}{end[1]}"
        return (output + end[1]).strip()

    def wait(self, command):
        """Until that succeeds."""
        self.sh(f"timeout {PATIENCE_S - 20} sh -c 'until eval \"$0\"; do sleep 1; done' {shlex.quote(command)} || "
                "{ journalctl -b -n 40 --no-pager; false; }")  # fmt: skip

    def plug(self, driver, name, **settings):
        self._ask("device_add", driver=driver, id=name, **settings)

    def unplug(self, name):
        self._ask("device_del", id=name)

    def keys(self, *chords):
        """In QEMU's names, such as "ctrl-alt-f2", "p" and "ret"."""
        for chord in chords:
            self._ask("send-key", keys=[{"type": "qcode", "data": key} for key in chord.split("-")])
            time.sleep(0.4)

    def screen(self):
        self._ask("screendump", filename="screen.ppm")
        with Image.open(self.folder / "screen.ppm") as picture:
            return picture.copy()

    def loudest(self, since=0):
        """The greatest sample that the speaker has been given after that many bytes, and how many it has had."""
        heard = (self.folder / "sound.wav").read_bytes()[44:]
        samples = array("h", heard[since : len(heard) // 2 * 2])
        return max(samples, default=0), len(heard) // 2 * 2

    def _connect(self, name):
        until((self.folder / name).exists, "QEMU to start", 60)
        with socket.socket(socket.AF_UNIX) as link:
            link.settimeout(PATIENCE_S)
            until(lambda: not link.connect_ex(str(self.folder / name)), "QEMU to listen", 60)
            return link.makefile("rwb")

    def _hear(self):
        line = self._shell.readline()
        assert line, f"the machine has gone: see {self.folder / 'console.log'}"
        return line

    def _ask(self, command, **arguments):
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments}).encode() + b"\n")
        self._monitor.flush()
        while "return" not in (answer := json.loads(self._monitor.readline())):
            assert "error" not in answer, answer
