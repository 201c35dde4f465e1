"""Where the files that ship with the code are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

# A wheel carries them inside the package; a checkout keeps them beside it.
_HOME = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _HOME / "assets"
FIRMWARE = _HOME / "firmware"
SYSTEMD = _HOME / "systemd"
EXAMPLE_CONFIG = _HOME / "config.example.toml"
