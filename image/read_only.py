"""Changes an unpacked Raspberry Pi OS so that it runs from a read-only partition, and holds no secret."""

import re
import shutil
from pathlib import Path

INIT = "/usr/local/lib/pigasus-card/init"

_FILES = Path(__file__).with_name("system")
_PLACES = {
    "init": INIT,
    "journald.conf": "/etc/systemd/journald.conf.d/pigasus.conf",
    "quiet.conf": "/etc/systemd/system.conf.d/pigasus.conf",
    "ssh.conf": "/etc/systemd/system/ssh.service.d/pigasus.conf",
    "swap.conf": "/etc/rpi/swap.conf.d/pigasus.conf",
}
_MASKED = (
    # They would ask questions on the screen, or grow the system's partition.
    *("systemd-firstboot.service", "rpi-resize.service", "resize2fs_once.service", "systemd-growfs-root.service"),
    # They would fill /var, which is memory.
    *(
        "dphys-swapfile.service",
        "apt-daily.timer",
        "apt-daily-upgrade.timer",
        "man-db.timer",
        "dpkg-db-backup.timer",
    ),
)
_DROPPED_WORDS = re.compile(r"resize|r[ow]|quiet|(init|fsck\.\w+|consoleblank|loglevel)=.*")
_ADDED_WORDS = f"ro fsck.mode=skip init={INIT} consoleblank=0 quiet loglevel=3 logo.nologo"
"""Even a check that finds nothing writes to the partition, on a machine with no clock."""


def command_line(base: str) -> str:
    """`resize` on Trixie, and `init=` on Bookworm, would grow the system at first boot."""
    return " ".join([*(word for word in base.split() if not _DROPPED_WORDS.fullmatch(word)), _ADDED_WORDS]) + "\n"


def make_read_only(root: Path) -> None:
    for name, place in _PLACES.items():
        (path := root / place[1:]).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes((_FILES / name).read_bytes())
        path.chmod(0o755 if place == INIT else 0o644)
    for unit in _MASKED:
        (link := root / "etc/systemd/system" / unit).unlink(missing_ok=True)
        link.symlink_to("/dev/null")
    for point in ("data", "ram"):
        (root / point).mkdir(exist_ok=True)
    table = (fstab := root / "etc/fstab").read_text()
    table = re.sub(r"(?m)^([^#\s]\S*\s+/\s+ext4)\s.*", r"\1 ro,noatime 0 0", table)
    table = re.sub(r"(?m)^([^#\s]\S*\s+/boot/firmware\s+vfat)\s.*", r"\1 defaults,noatime,flush 0 0", table)
    fstab.write_text(f"{table.rstrip()}\ntmpfs /tmp tmpfs nosuid,nodev,mode=1777 0 0\n")


def forget_secrets(root: Path) -> None:
    """Removes passwords, keys and ids, which every card that is flashed from one image would share."""
    for name in ("shadow", "shadow-"):
        if (shadow := root / "etc" / name).exists():
            shadow.write_text(re.sub(r"(?m)^([^:\n]+):(?![*!]+:)[^:\n]*:", r"\1:!:", shadow.read_text()))
    for pattern in ("etc/ssh/ssh_host_*", "var/lib/systemd/random-seed", "var/lib/dbus/machine-id"):
        for path in root.glob(pattern):
            path.unlink()
    for keys in (*root.glob("root/.ssh"), *root.glob("home/*/.ssh")):
        shutil.rmtree(keys)
    if (identity := root / "etc/machine-id").exists() and identity.read_text().strip() != "uninitialized":
        identity.write_text("")
