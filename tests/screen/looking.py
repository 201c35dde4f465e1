"""What a frame shows, and where."""

from itertools import combinations

from screen.tour import HUD

from cabinet.screen.scenes import draw_scene


def sprites(camera, scene, layout="tv", calm=False, hud=HUD):
    """What would be painted: the text or card of each sprite, and its place."""
    draw_scene(camera.canvas, scene, hud, flat=layout == "table", calm=calm)
    listed, camera.canvas.sprites = camera.canvas.sprites, []
    return [(sprite.content, sprite.box) for sprite in listed]


def shown(camera, scene, layout="tv", hud=HUD):
    """Every text, on one line, and every card."""
    whats = (what for what, _ in sprites(camera, scene, layout, hud=hud) if what is not None)
    return [what.replace("\n", " ") if isinstance(what, str) else what for what in whats]


def apart(one, other):
    across = abs(one.x - other.x) - (one.width + other.width) / 2
    return max(across, abs(one.y - other.y) - (one.height + other.height) / 2) > -0.01


def inside(box, outer):
    across = abs(box.x - outer.x) - (outer.width - box.width) / 2
    return max(across, abs(box.y - outer.y) - (outer.height - box.height) / 2) < 0.01


def assert_tidy(boxes, outer):
    assert [box for box in boxes if not inside(box, outer)] == []
    assert [pair for pair in combinations(boxes, 2) if not apart(*pair)] == []
