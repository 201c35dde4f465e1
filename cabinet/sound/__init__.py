"""Effects, music and the host. Every sound goes with something on the screen. See docs/sound.md."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # It would land among the JSON on stdout.
