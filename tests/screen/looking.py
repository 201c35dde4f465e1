"""What a frame shows, and where."""

import re
from itertools import combinations

from screen.tour import HUD

from cabinet.arcade.seats.characters import CHARACTERS
from cabinet.screen.scenes import draw_scene
from cabinet.words import say


def frame_of(camera, scene, layout="tv", calm=False, hud=HUD):
    """The sprites that would be painted, from the back to the front."""
    draw_scene(camera.canvas, scene, hud, flat=layout == "table", calm=calm)
    listed, camera.canvas.sprites = camera.canvas.sprites, []
    return listed


def sprites(camera, scene, layout="tv", calm=False, hud=HUD):
    """The text or card of each sprite, and its place."""
    return [(sprite.content, sprite.box) for sprite in frame_of(camera, scene, layout, calm, hud)]


def shown(camera, scene, layout="tv", hud=HUD):
    """Every text, on one line, and every card."""
    whats = (what for what, _ in sprites(camera, scene, layout, hud=hud) if what is not None)
    return [what.replace("\n", " ") if isinstance(what, str) else what for what in whats]


def words_of(camera, scene, layout="tv", hud=HUD):
    """The words to be read, leaving out names, numbers, the letters of the score and the keys of a keyboard."""
    view = getattr(scene.showing, "view", None)
    names = "|".join(re.escape(say(f"character.{character}")) for character in CHARACTERS)
    texts = {what for what in shown(camera, scene, layout, hud) if isinstance(what, str)}
    texts -= {say("bot"), view and view.word}
    return [
        word for text in texts for word in re.findall(r"[^\W\d][\w'-]+", re.sub(rf"{names}|Player \d", "", text))
    ]


def moods(pictures):
    return [name.rpartition("/")[2] for name, _ in pictures if "+characters/" in name]


def apart(one, other):
    across = abs(one.x - other.x) - (one.width + other.width) / 2
    return max(across, abs(one.y - other.y) - (one.height + other.height) / 2) > -0.01


def inside(box, outer):
    across = abs(box.x - outer.x) - (outer.width - box.width) / 2
    return max(across, abs(box.y - outer.y) - (outer.height - box.height) / 2) < 0.01


def assert_tidy(boxes, outer):
    assert [box for box in boxes if not inside(box, outer)] == []
    assert [pair for pair in combinations(boxes, 2) if not apart(*pair)] == []
