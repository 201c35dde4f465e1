"""The Cards tab without a browser. tests/journeys/test_packs.py has the journey with one."""

from photos import portrait, saved
from PIL import Image

from cabinet.config.reading import load_config


def names(cab):
    cab.wait_for(lambda: cab.hud.faces == cab.packs.latest.faces)
    return [face.name for face in cab.hud.faces]


def test_one_group_photo_gives_several_cards_but_never_two_alike(cab, monkeypatch):
    group = Image.new("RGB", (450, 200))
    for guest in range(3):
        group.paste(portrait(guest, (150, 200)), (150 * guest, 0))
    first, second = ({"file": f"cards/photo-0{number}.jpg"} for number in (1, 2))
    assert cab.ask("deck/add?name=../../Anna.jpg", saved(group))[0] == 200
    assert (names(cab), load_config(cab.path).table.pack) == (["Anna"], "photos")
    assert cab.ask("deck/add", saved(group)) == (400, "It is the same picture as Anna.")
    assert cab.ask("deck/label", **first, name=" <b>Jo\n& 😀 ", x=0)[0] == 200
    assert "no letters for these: 😀" in cab.ask("deck/add", saved(group))[1]
    assert cab.ask("deck/label", **second, x=0) == (400, "It is the same picture as <b>Jo & 😀.")
    for bad in ({"zoom": "0"}, {"x": "nan"}, {"y": "up"}, {"file": "../../cabinet.db"}):
        assert cab.ask("deck/label", **second | bad)[0] == 400
    assert cab.ask("deck/remove", file="../../cabinet.db")[0] == 400
    assert names(cab) == ["<b>Jo & 😀", ""]

    monkeypatch.setattr("cabinet.support.packs.MOST_FILES", 3)
    assert "at most 3 files" in cab.ask("deck/add", saved(portrait(5)))[1]
    assert cab.ask("deck/remove", **first)[0] == 200
    assert names(cab) == [""]

    # Photos that are added while another pack is in use join those that are there.
    cab.ask("deck/set", name="pack", value="shapes")
    assert cab.ask("deck/remove-pack", pack="photos")[0] == 400
    assert cab.ask("deck/add?name=Finn.png", saved(portrait(5)))[0] == 200
    assert names(cab) == ["", "Finn"]
    assert cab.ask("deck/remove-pack", pack="photos")[0] == 200
    assert (names(cab), load_config(cab.path).table.pack) == ([], "")
