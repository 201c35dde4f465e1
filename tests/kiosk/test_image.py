"""The parts of `make image` that need no emulator. The whole is booted in tests/system/test_card.py."""

import json
import lzma
import os
import subprocess
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner
from helpers import ROOT, need

from cabinet.kiosk.hotspot import FIRMWARE_CHOICE, MINIMAL_FIRMWARE

MIB = 1 << 20
NET_RAW = bytes.fromhex("0100000200200000000000000000000000000000")
FIRST = "console=serial0,115200 console=tty1 root=PARTUUID=0a1b2c3d-02 rootfstype=ext4"


@pytest.fixture
def image(monkeypatch):
    need("sfdisk", "debugfs")
    if os.geteuid() != 0:
        pytest.skip("needs root, to give files to other users")
    monkeypatch.syspath_prepend(ROOT / "image")
    monkeypatch.setenv("PATH", os.environ["PATH"])
    return import_module


def disk_of(folder, image, table="1M,1M,c\n2M,,83\n"):
    (path := folder.with_suffix(".img")).write_bytes(bytes(10 * MIB))
    subprocess.run(["sfdisk", "-q", path], input=table, text=True, check=True)
    disk = image("disk")
    disk.pack(folder, disk.partitions(path)[-1], "rootfs")
    return path


def test_a_system_is_unpacked_with_its_owners_modes_links_and_capabilities(tmp_path, image):
    (bin := tmp_path / "system/usr/my bin").mkdir(parents=True)
    for name, mode, owner in (
        ("sudo", 0o4755, 0),
        ("wall", 0o2755, 5),
        ("ping", 0o755, 0),
        ("sécret", 0o600, 1000),
    ):
        (bin / name).write_text(name)
        os.chown(bin / name, owner, owner)
        (bin / name).chmod(mode)
    os.setxattr(bin / "ping", "security.capability", NET_RAW)
    (bin / "sudoedit").hardlink_to(bin / "sudo")
    (bin / "outside").symlink_to(tmp_path)
    bin.chmod(0o1777)
    disk = image("disk")
    disk.unpack(disk.partitions(disk_of(tmp_path / "system", image))[1], tmp_path / "copy")

    def facts(top):
        found = {path.relative_to(top): path.lstat() for path in top.glob("usr/*/*")}
        return {name: (it.st_mode, it.st_uid, it.st_gid, it.st_nlink, it.st_size) for name, it in found.items()}

    assert facts(tmp_path / "copy") == facts(tmp_path / "system")
    assert (tmp_path / "copy/usr/my bin").stat().st_mode == bin.stat().st_mode
    assert os.getxattr(tmp_path / "copy/usr/my bin/ping", "security.capability") == NET_RAW


def test_a_wrong_base_is_refused_with_its_cause_and_nothing_is_left(tmp_path, image, monkeypatch):
    (tmp_path / "emulated").symlink_to("/bin/true")
    monkeypatch.setattr(image("make_card"), "HERE", tmp_path)
    (tmp_path / "pc/usr/bin").mkdir(parents=True)
    (tmp_path / "pc/usr/bin/env").write_bytes(b"\x7fELF" + bytes(14) + b"\x28\x00")
    whole = disk_of(tmp_path / "pc", image).read_bytes()
    bases = {
        "32-bit.img.xz": (lzma.compress(whole, preset=0), "holds no 64-bit Arm system"),
        "short.img.xz": (lzma.compress(whole, preset=0)[:-99], "Download it again"),
        "short.img": (whole[: 5 * MIB], "is cut short"),
        "page.img": (b"<html>404</html>" * 99, "cannot be read as a disk image"),
        "made.img": (
            disk_of(tmp_path / "pc", image, "1M,1M,c\n2M,1M,83\n3M,,83\n").read_bytes(),
            "does not have just",
        ),
    }
    (out := tmp_path / "out").mkdir()
    for name, (content, cause) in bases.items():
        (tmp_path / name).write_bytes(content)
        result = CliRunner().invoke(image("make_card").main, [str(tmp_path / name), str(out / "card.img")])
        assert (result.exit_code, cause in result.stderr, [*out.iterdir()]) == (2, True, []), result.stderr


@pytest.mark.parametrize(
    "rest",
    [
        pytest.param("fsck.repair=yes rootwait quiet init=/usr/lib/raspberrypi-sys-mods/firstboot", id="Bookworm"),
        pytest.param("fsck.repair=yes rootwait resize", id="Trixie"),
    ],
)
def test_the_first_boot_does_not_grow_or_write_the_system(image, rest):
    read_only = image("read_only")
    line = read_only.command_line(f"{FIRST} {rest}\r\n")
    assert line.startswith(f"{FIRST} rootwait ro fsck.mode=skip init={read_only.INIT} ")
    # Raspberry Pi's initramfs looks for these anywhere in the line.
    assert [word for word in ("firstboot", " resize", "\r") if word in line] == []


def test_no_password_or_key_is_left_for_all_cards_to_share(tmp_path, image):
    for name in (
        "etc/ssh/ssh_host_rsa_key",
        "etc/ssh/sshd_config",
        "home/pi/.ssh/authorized_keys",
        "etc/machine-id",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("a")
    (tmp_path / "etc/shadow").write_text("root::1:\nbin:*:1:\npi:$y$salt$hash:1:\nold:!$6$hash:1:\n")
    image("read_only").forget_secrets(tmp_path)
    left = {path.name: path.read_text() for path in tmp_path.rglob("*") if path.is_file()}
    assert left == {"sshd_config": "a", "machine-id": "", "shadow": "root:!:1:\nbin:*:1:\npi:!:1:\nold:!:1:\n"}


def test_the_shell_scripts_pass_shellcheck():
    need("shellcheck")
    files = (
        path for folder in ("image", "systemd", "tests/system/boot-lab") for path in (ROOT / folder).rglob("*")
    )
    scripts = [path for path in files if path.is_file() and path.read_bytes().startswith(b"#!")]
    assert len(scripts) > 8
    subprocess.run(["shellcheck", "--severity=warning", *scripts], check=True)


@pytest.mark.parametrize("folder", ["/lib/firmware/cypress", "/usr/lib/firmware/cypress", None])
def test_the_minimal_firmware_is_chosen_wherever_it_is_registered_and_its_absence_is_no_error(
    tmp_path, image, folder
):
    need("update-alternatives")
    for made in ("usr/lib/firmware/cypress", "var/lib/dpkg/alternatives", "etc/alternatives", "var/log"):
        (tmp_path / made).mkdir(parents=True)
    (tmp_path / "lib").symlink_to("usr/lib")
    inside = os.environ | {"DPKG_ROOT": str(tmp_path), "DPKG_ADMINDIR": f"{tmp_path}/var/lib/dpkg"}
    for build, priority in (("standard", "50"), ("minimal", "10")) if folder else ():
        (tmp_path / f"{folder[1:]}/cyfmac43455-sdio-{build}.bin").touch()
        paths = [f"{folder}/{FIRMWARE_CHOICE}", FIRMWARE_CHOICE, f"{folder}/cyfmac43455-sdio-{build}.bin"]
        subprocess.run(["update-alternatives", "--install", *paths, priority], env=inside, check=True)
    command = ["sh", "-c", image("make_card").CHOOSE_FIRMWARE, "-", FIRMWARE_CHOICE, MINIMAL_FIRMWARE]
    said = subprocess.run(command, env=inside, capture_output=True, text=True, check=True).stdout
    chosen = [str(link.readlink()) for link in tmp_path.glob("etc/alternatives/*")]
    assert (chosen, "usual firmware" in said) == (
        ([f"{folder}/{MINIMAL_FIRMWARE}"], False) if folder else ([], True)
    )


@pytest.mark.parametrize(
    ("kernel", "registered", "installed", "said"),
    [
        ("5.15.0-91-generic", "POF", False, "ran"),
        ("5.15.0-91-generic", "PO", True, "Before Linux 6.7"),
        ("6.1.0-37-amd64", None, True, "Before Linux 6.7"),
        ("6.17.0-5-generic", None, False, "qemu-user-binfmt"),
    ],
)
def test_an_emulator_that_is_registered_is_used_and_a_host_without_one_is_told_why(
    tmp_path, kernel, registered, installed, said
):
    if registered:
        (tmp_path / "qemu-aarch64").write_text(f"enabled\ninterpreter /usr/bin/qemu-aarch64\nflags: {registered}\n")
    if installed:
        (tmp_path / "qemu-aarch64.conf").touch()
    script = (ROOT / "image/emulated").read_text()
    script = script.replace("/proc/sys/fs/binfmt_misc", str(tmp_path)).replace("/usr/lib/binfmt.d", str(tmp_path))
    uname = f"uname() {{ [[ $1 == -m ]] && echo x86_64 || echo {kernel}; }}\n"
    done = subprocess.run(["bash", "-c", uname + script, "-", "echo", "ran"], capture_output=True, text=True)
    assert (said in done.stdout + done.stderr, done.returncode) == (True, 0 if said == "ran" else 2)


def test_the_manifest_gives_imager_the_images_place_size_checksum_and_kind_of_settings(tmp_path, image):
    imager = image("imager")
    (card := tmp_path / "card.img").write_bytes(b"abc")
    assert imager.settings_format(tmp_path) == "systemd"
    (tmp_path / "usr/bin/cloud-init").mkdir(parents=True)
    listing = json.loads(imager.manifest(card, Path("/my cards/pigasus.img"), imager.settings_format(tmp_path)))
    [entry] = listing["os_list"]
    assert (entry["url"], entry["init_format"]) == ("file:///my%20cards/pigasus.img", "cloudinit-rpi")
    assert (entry["extract_size"], entry["extract_sha256"][:16]) == (3, "ba7816bf8f01cfea")
    assert entry["devices"] == [tag for device in listing["imager"]["devices"] for tag in device["tags"]]
