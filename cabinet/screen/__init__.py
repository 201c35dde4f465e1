"""Everything that is drawn. It follows the rules and never drives them."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # It would land among the JSON on stdout.
os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
