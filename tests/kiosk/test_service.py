"""The service menu, high scores and pad health, worked as staff and guests would: with the pads."""

import random
from importlib.metadata import version

import pytest
from fake_usb import FIRST_BUTTON, FakeInputs
from helpers import has_match
from owner_page import CHOOSE, NEXT, choose
from whole import Whole

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.service import Service
from cabinet.arcade.acts.service_code import CODE_LENGTHS, DIGITS
from cabinet.arcade.scores.boards import Best
from cabinet.arcade.seats.health import SILENT_GAMES
from cabinet.config.reading import load_config
from cabinet.pads.seats import DEFAULT_SEATS
from cabinet.pads.usb.driver import UsbPads
from cabinet.timing.edges import Edge
from cabinet.timing.units import MS, SECOND

SERVICE = 0
LESS, MORE = NEXT, CHOOSE


def adjust(cab, dial, *pads):
    choose(cab, dial)
    cab.press(*pads)
    cab.advance(3 * SECOND)


def knock(cab, digits, holder=3, tapper=5, hold_ms=20_000):
    cab.slap(holder, hold_ms=hold_ms)
    for count in digits:
        cab.advance(SECOND)
        cab.press(*[tapper] * int(count))
    cab.advance(2 * SECOND)
    return isinstance(cab.showing, Service)


@pytest.mark.parametrize(
    ("config", "digits", "options", "opens"),
    [
        ("[service]\ncode = 1212", "1212", {}, True),
        ("[service]\ncode = 1212", "1213", {}, False),
        ("[service]\ncode = 1212", "12121", {}, False),
        ("[service]\ncode = 1212", "1212", {"hold_ms": 3000}, False),
        ("", "3142", {}, False),
        ('[service]\ncode = "3142"', "3142", {}, False),
        ('[service]\ncode = ""', "3142", {}, False),
    ],
)
def test_only_the_owners_code_with_another_pad_held_opens_the_menu(tmp_path, config, digits, options, opens):
    with Whole(tmp_path, config) as cab:
        assert knock(cab, digits, **options) == opens


def tap_out(cab, code, tap_ms, rest_ms):
    """As a person would, holding pad 3 until a little after the menu should have opened. Returns the dots shown."""
    taps_ns, at_ns = [], cab.now_ns
    for digit in code:
        at_ns += (rest_ms - tap_ms) * MS
        taps_ns.append([at_ns := at_ns + tap_ms * MS for _ in range(int(digit))])
    cab.slap(3, hold_ms=(at_ns - cab.now_ns) // MS + 4000)
    dots = []
    for digit_ns in taps_ns:
        for tap_ns in digit_ns:
            cab.slap(5, tap_ns)
        cab.advance(digit_ns[-1] + 100 * MS - cab.now_ns)
        dots.append(cab.hud.code_digits)
    cab.advance(5 * SECOND)
    return dots


_DRAWN = random.Random(18)
CODES = ["58697", "999999", "1111", "111111", "9111", "191919"] + [
    "".join(_DRAWN.choices(DIGITS, k=length)) for length in CODE_LENGTHS for _ in range(2)
]


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(("tap_ms", "rest_ms", "more"), [(120, 900, ""), (700, 3500, "[credits]\nprice = 1")])
def test_any_code_opens_the_menu_at_any_speed_and_shows_its_progress(tmp_path, code, tap_ms, rest_ms, more):
    with Whole(tmp_path, f'[service]\ncode = "{code}"\n{more}') as cab:
        assert tap_out(cab, code, tap_ms, rest_ms) == list(range(1, len(code) + 1))
        assert (cab.showing.page, cab.showing.item, cab.hud.code_digits) == ("main", "test", 0)
        assert [event.act for event in cab.events if event.kind == "act"][-2:] == ["lobby", "service"]
        assert cab.loop.notices == ()


def test_a_wrong_code_looks_like_a_right_one_and_then_lets_the_game_begin(tmp_path):
    with Whole(tmp_path) as cab:
        assert tap_out(cab, "9999", 300, 1000) == [1, 2, 3, 4]
        assert cab.hud.code_digits == 0
        cab.run_until("dealt", timeout_s=30)


def test_the_code_is_changed_from_the_menu(tmp_path):
    with Whole(tmp_path) as cab:
        cab.press(SERVICE)
        choose(cab, "setup", "code", "new_code", *"586")
        assert "save_code" not in cab.showing.items
        choose(cab, *"97", "save_code", "back", "back", "back")
        assert not knock(cab, cab.config.service.code, hold_ms=12_000)
    with Whole(tmp_path) as cab:
        assert (cab.config.service.code, knock(cab, "58697")) == ("58697", True)


def test_a_number_goes_down_in_one_press_and_a_held_pad_repeats_without_choosing(tmp_path):
    with Whole(tmp_path) as cab:
        cab.press(SERVICE)
        cab.slap(NEXT, hold_ms=1000)
        cab.advance(2 * SECOND)
        assert cab.showing.cursor == 2
        cab.slap(CHOOSE, hold_ms=2000)
        cab.advance(3 * SECOND)
        assert (cab.showing.page, cab.showing.adjusting) == ("sound", False)
        cab.press(CHOOSE, LESS)
        assert cab.arcade.settings.sound.volume == 6
        cab.slap(LESS, hold_ms=6000)
        cab.advance(10 * SECOND)
        assert (cab.arcade.settings.sound.volume, cab.showing.adjusting) == (0, False)


def test_the_menu_sets_the_language_speaker_picture_rulings_and_ways_to_play(tmp_path):
    with Whole(tmp_path) as cab:
        cab.press(SERVICE)
        choose(cab, "screen", "language", "picture")
        adjust(cab, "margin", MORE, MORE, MORE)
        adjust(cab, "rotation", MORE, MORE)
        choose(cab, "back", "back", "sound", "output", "output", "back", "rules", "rulings", "back")
        choose(cab, "games", "cup", "sprint", "party", "back", "back")
        assert cab.hud.language == "de"
        cab.press(1, 2)
        assert not {"cup", "sprint", "party"} & set(cab.showing.choices)
        cab.run_until("dealt")
        assert not cab.arcade.table.game.setup.rulings.hosting
        assert cab.ending is None
    saved = load_config(cab.path)
    assert (saved.screen.language, saved.screen.margin, saved.screen.rotation) == ("de", 3, 180)
    assert (saved.sound.output, saved.rules.rulings, saved.table.ways) == ("jack", "printed", ())


def test_turning_the_network_on_makes_a_password_and_restarts_once_the_menu_closes(tmp_path):
    passwords = set()
    for folder in (tmp_path / "one", tmp_path / "other"):
        folder.mkdir()
        with Whole(folder) as cab:
            cab.press(SERVICE)
            choose(cab, "setup", "phones", "hotspot", "back")
            cab.settings_saver.save_now({})
            assert (cab.notices(), cab.ending) == ((), None)
            choose(cab, "back")
            assert cab.ending == "restart"
        phones = load_config(cab.path).phones
        assert (phones.enabled, phones.hotspot) == (True, True)
        passwords.add(phones.wifi_password)
    assert len(passwords) == 2


def test_the_menu_shows_the_version_and_this_weeks_plays(tmp_path):
    with Whole(tmp_path) as cab:
        cab.begin(1, 2)
        cab.lose(2)
    with Whole(tmp_path) as cab:
        cab.press(SERVICE)
        assert cab.showing.machine[:2] == (version("pigasus-cabinet"), 1)


def test_a_new_cabinet_leads_through_sound_picture_and_pads_or_gives_way_by_itself(tmp_path):
    with Whole(tmp_path) as cab:
        cab.arcade.welcome(cab.now_ns)
        assert cab.showing.page == "welcome"
        cab.advance(61 * SECOND)
        assert not isinstance(cab.showing, Service)
        cab.arcade.welcome(cab.now_ns)
        cab.press(5)
        adjust(cab, "volume", MORE)
        choose(cab, "back")
        adjust(cab, "margin", MORE)
        choose(cab, "back")
        cab.press(4, 2)
        cab.advance(11 * SECOND)
    saved = load_config(cab.path)
    assert (saved.sound.volume, saved.screen.margin, cab.ending) == (8, 1, "restart")
    assert [seat.slap_pin for seat in saved.seats.values() if seat.in_use] == [23, 21]


def test_settings_apply_at_once_and_are_saved_with_the_owners_comments(tmp_path):
    (tmp_path / "config.toml").write_bytes(
        b"# Caf\xc3\xa9 Rosa\r\n[Sound]\r\nVolume = 9  # not too loud\r\n[table]\r\nfill_to = 2\r\n"
    )
    with Whole(tmp_path) as cab:
        cab.press(SERVICE)
        choose(cab, "sound")
        adjust(cab, "volume", MORE, MORE)
        choose(cab, "back", "screen", "layout")
        adjust(cab, "display_lag_ms", MORE, MORE, LESS)
        choose(cab, "back", "games", "pigasus", "oink", "run-piggy-run")
        choose(cab, "back", "rules", "pace", "back", "back")
        assert cab.showing.owner_settings.games == ("run-piggy-run",)
    saved = load_config(cab.path)
    assert saved.settings.set("code", cab.config.service.code) == cab.arcade.settings
    assert (saved.sound.volume, saved.screen.layout, saved.screen.display_lag_ms) == (10, "table", 10)
    assert (saved.table.games, saved.settings.reading("fill_to"), saved.rules.pace) == (
        ("run-piggy-run",),
        3,
        "frantic",
    )
    assert cab.path.read_text().startswith("# Café Rosa\n[Sound]\nVolume = 10  # not too loud\n")


def test_a_config_that_has_been_broken_meanwhile_is_not_overwritten(tmp_path):
    with Whole(tmp_path) as cab:
        cab.path.write_text("[table")
        cab.press(SERVICE)
        choose(cab, "sound")
        adjust(cab, "volume", MORE)
    assert "could not be saved" in cab.loop.notices[0]
    assert (cab.path.read_text(), cab.arcade.settings.sound.volume) == ("[table", 8)


def test_the_wizard_gives_seats_to_the_pads_pressed_and_can_be_run_again(tmp_path):
    with Whole(tmp_path, "[seats.1]  # by the window\n[seats.2]\nlamp_pin = 10\n[seats.3]\n") as cab:
        cab.press(SERVICE)
        choose(cab, "setup", "map")
        cab.press(3, 3, 2)
        cab.advance(11 * SECOND)
    assert cab.ending == "restart"
    assert "# by the window" in cab.path.read_text()
    with Whole(tmp_path) as cab:
        wired = [(seat.slap_pin, seat.lamp_pin, seat.hub_input, seat.in_use) for seat in cab.config.seats.values()]
        assert wired == [(22, None, 3, True), (21, 10, 2, True), (20, None, 1, False)]
        cab.press(3, SERVICE)
        choose(cab, "setup", "map")
        cab.press(3, 1, 2)
        cab.advance(11 * SECOND)
    assert "lobby" not in [getattr(event, "act", "") for event in cab.events]
    assert [(seat.slap_pin, seat.in_use) for seat in load_config(cab.path).seats.values()] == [
        (20, True),
        (22, True),
        (21, True),
    ]


def test_the_wizard_names_usb_buttons_even_those_with_no_seat(tmp_path):
    encoder = (inputs := FakeInputs()).plug_in("usb-1", range(FIRST_BUTTON, FIRST_BUTTON + 20))
    with Whole(tmp_path, usb=UsbPads(DEFAULT_SEATS, 0, inputs=inputs, now_ns=0), most_step_ns=10 * MS) as cab:
        cab.press(SERVICE)
        choose(cab, "setup", "map")
        for button in (19, 3):
            encoder.tap(FIRST_BUTTON + button, cab.now_ns)
            cab.advance(SECOND)
        cab.advance(11 * SECOND)
    assert [seat.slap_usb for seat in load_config(cab.path).seats.values() if seat.in_use] == [
        "usb-1:307",
        "usb-1:291",
    ]


def test_the_button_test_counts_presses_and_lights_every_lamp(tmp_path):
    with Whole(tmp_path) as cab:
        cab.press(SERVICE, CHOOSE, 4, 4, 7)
        assert cab.showing.tested == {(4, "slap"): 2, (7, "slap"): 1}
        lit = set()
        while cab.showing.page == "test":
            cab.advance(200 * MS)
            lit |= cab.lit if len(cab.lit) == 1 else set()
        assert lit == set(DEFAULT_SEATS)
        cab.advance(61 * SECOND)
        assert not isinstance(cab.showing, Service)


def test_names_are_removed_scores_reset_and_the_cabinet_shut_down_only_when_confirmed(tmp_path):
    with Whole(tmp_path) as cab:
        for name in ("BAD", "MIA"):
            cab.writer.records.add_score(Best(name, "oink", 300 * MS, 0))
        cab.press(SERVICE)
        choose(cab, "boards", "names", "BAD", "back", "reset", "no", "back", "shut_down", "no")
    with Whole(tmp_path) as cab:
        assert (cab.writer.records.names, cab.ending) == (("MIA",), None)
        cab.press(SERVICE)
        choose(cab, "boards", "reset", "yes", "back", "shut_down", "yes")
        assert (cab.writer.records.scores, cab.ending) == ((), "shut_down")


def test_a_game_that_staff_interrupt_is_offered_again(tmp_path):
    with Whole(tmp_path) as cab:
        cab.begin(1, 2)
        cab.lose(1, 2)
        cab.press(SERVICE, SERVICE)
        assert isinstance(cab.showing, Offer)
        cab.press(2)
        cab.lose(1, 5)
        assert cab.showing.view.winners == (2,)


def earn_a_score(cab):
    """Seat 1 wins every race in 250 ms."""
    cab.begin(1, 2)
    while not cab.showing.view.winners:
        if has_match((shown := cab.run_until("shown")).cards):
            cab.slap(1, shown.time_ns + 250 * MS)
            cab.run_until("letter")
    cab.run_until("act", act="initials")


@pytest.mark.parametrize(("slaps", "name"), [((3, 1, 0), "CBA"), ((1, 18, 18), "PIG"), ((0, 0, 0), "")])
def test_a_high_score_is_signed_by_button_with_a_block_list_and_a_timeout(tmp_path, slaps, name):
    with Whole(tmp_path) as cab:
        earn_a_score(cab)
        cab.advance(SECOND)
        for count in slaps:
            cab.press(*[1] * count)
            cab.advance(2100 * MS)
        while isinstance(cab.showing, Initials):
            cab.advance(SECOND)
        assert isinstance(cab.showing, Awards)
    with Whole(tmp_path) as cab:
        assert [best[:3] for best in cab.showing.best] == [(name, "pigasus", 250 * MS)]


def test_a_masher_cannot_hold_the_screen_with_initials(tmp_path):
    with Whole(tmp_path) as cab:
        earn_a_score(cab)
        cab.press(*[1] * 80)
        assert not isinstance(cab.showing, Initials)


@pytest.mark.parametrize("fault", ["stuck", "chatter", "noise"])
def test_a_bad_button_is_taken_out_of_play_shown_to_staff_and_let_back_in(tmp_path, fault):
    with Whole(tmp_path) as cab:
        start_ns = cab.now_ns + SECOND
        if fault == "stuck":
            cab.slap(3, start_ns, hold_ms=60_000)
        for turn in range(0 if fault == "stuck" else 1500):
            for offset_ns, closed in ((0, True), (5 * MS if fault == "chatter" else MS // 10, False)):
                cab.pads.schedule.add(Edge(start_ns + turn * 40 * MS + offset_ns, 3, "slap", closed))
        cab.advance(30 * SECOND)
        assert cab.loop.notices == (
            f"Pad 3's slap button is {'stuck' if fault == 'stuck' else 'chattering'}, and is out of play.",
        )
        cab.advance(40 * SECOND)
        assert cab.loop.notices == ()
        assert "letter" not in [event.kind for event in cab.events]
        cab.press(3)
        assert 3 in cab.lit
    record = cab.writer.records.pads[3, "slap"]
    assert (record.stuck, record.chatter) == ((1, 0) if fault == "stuck" else (0, 1))


def test_a_pad_that_was_once_used_and_has_gone_silent_is_reported(tmp_path):
    with Whole(tmp_path) as cab:
        cab.press(4)
        cab.run_until("act", act="attract", timeout_s=600)
        for _ in range(SILENT_GAMES):
            assert not cab.loop.notices
            cab.begin(1, 2)
            cab.lose(2)
            cab.run_until("act", act="attract")
        assert cab.loop.notices == (f"Pad 4 has not been pressed for {SILENT_GAMES} games. Test it.",)
