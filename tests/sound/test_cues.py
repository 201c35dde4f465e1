import re

from helpers import give_letter, walk_up
from screen.looking import shown
from screen.tour import tour

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.scene import Tick
from cabinet.arcade.settings.settings import Settings
from cabinet.screen.draw.camera import open_camera
from cabinet.sim import SimulatedCabinet
from cabinet.sound.cues import cues
from cabinet.sound.recordings import recordings
from cabinet.sound.script import host_lines, line_of
from cabinet.sound.speaker import Speaker
from cabinet.sound.tape import Tape
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND
from cabinet.words.english import TEXT


def names(cab, beginning=""):
    return [name for _, name in cab.sounds if name.startswith(beginning)]


def test_attract_mode_is_silent_until_a_guest_slaps_and_then_their_pig_squeals():
    with SimulatedCabinet(walk_up=True, listen=True) as cab:
        cab.advance(30 * SECOND)
        assert cab.sounds == []
        walk_up(cab, 2, game="oink")
        cab.advance(SECOND)
    assert names(cab)[:5] == ["squeak-2", "chime", "say-game", "music/lobby", "squeal-23"]
    assert names(cab, "music/") == ["music/lobby", "music/oink"]


def test_the_owner_can_give_attract_mode_its_sound_and_take_the_music_away():
    with SimulatedCabinet(walk_up=True) as cab:
        speaker = Speaker(tape := Tape(lambda: cab.now_ns))
        for music in (0, 3):
            speaker.apply(Settings().set("attract_sound", True).set("music_volume", music))
            speaker.on_tick(Tick(cab.scene(), (), ()))
            assert [name for _, name in tape.heard] == ["oink", "music/lobby"][: 1 + bool(music)]


def test_a_pig_that_is_changed_squeals_in_its_own_voice():
    with SimulatedCabinet(walk_up=True, listen=True) as cab:
        cab.slap(1)
        cab.advance(SECOND)
        cab.edge(1, "pick", True)
        while cab.scene().characters[1] == 12 and isinstance(cab.scene().showing, Lobby):
            cab.advance(50 * MS)
    assert names(cab, "squeal") == ["squeal-12", "squeal-23"]


def test_a_coin_is_heard_even_in_attract_mode():
    with SimulatedCabinet(walk_up=True, listen=True, price=1) as cab:
        cab.coin()
        cab.advance(SECOND)
    assert names(cab) == ["coin"]


def test_the_music_is_tense_from_a_last_letter_and_stops_for_the_fanfare():
    with SimulatedCabinet(players=2, listen=True) as cab:
        while cab.view().seats[1].letters < len(cab.view().word) - 1:
            give_letter(cab, 1)
        assert names(cab, "music/") == ["music/pigasus"]
        give_letter(cab, 1)
        cab.advance(6 * SECOND)
    assert [name for name in names(cab) if name.startswith(("music/", "fanfare"))][1:] == [
        "music/tense",
        "fanfare",
        "music/lobby",
    ]


def test_every_cue_has_a_file_and_every_line_has_its_twin_on_screen():
    cued, untwinned = set(), []
    with open_camera((320, 180)) as camera:
        for where, scene in tour(8).items():
            began_ns = getattr(scene.showing, "view", scene.showing).since_ns if list(cues(scene.showing)) else 0
            for at_ns, name in cues(scene.showing, scene.characters):
                cued.add(name)
                line = line_of(name)
                # A chant's twin is the beat on the screen, and its words come as the cards move.
                if line and line.kind != "chant" and at_ns >= began_ns and not where.startswith("demo"):
                    texts = shown(camera, replace(scene, now_ns=at_ns + 300 * MS))
                    twin = re.sub(r"\\\{.*?\\\}", ".+", re.escape(TEXT[line.on_screen].replace("\n", " ")))
                    untwinned += [] if any(re.search(twin, str(text)) for text in texts) else [(where, name)]
    assert untwinned == []
    assert cued <= recordings().keys()
    # The tour has only some of the dares, and some of the places on a board.
    assert {
        name for name in host_lines() if f"say-{name}" not in cued and not name.startswith(("dare-", "place-"))
    } == set()
