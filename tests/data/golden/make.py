"""Writes the journals of the newest rules, played by modelled people, and lists the rulings.

Run it only for a new rules version.
"""

import json
import sys
from itertools import count
from pathlib import Path

HERE = Path(__file__).parent
sys.path += [str(HERE.parents[1]), str(HERE.parents[1] / "games")]

if __name__ == "__main__":
    from helpers import EVERY_VARIANT
    from rooms import game_over, playing, room_for, run_to
    from test_rulings import every_number, story

    from cabinet.arcade.settings.owner import Choice
    from cabinet.games.rulings import RULES_VERSION
    from cabinet.games.twists import TWISTS

    rooms = {
        "+".join((choice.game, *choice.variants)): room_for(choice, ["adult", "child", "novice"], wants=("yes",))
        for choice in EVERY_VARIANT
    }
    rooms["sprint"] = room_for(Choice("pigasus"), ["adult"], wants=("sprint",))
    journals = {}
    for name, room in rooms.items():
        playing(room).guests[-1].drums = range(room.now_ns + 9 * 10**9, room.now_ns + 12 * 10**9, 2 * 10**8)
        run_to(room, game_over)
        journals[name] = room.cabinet.arcade.table.game.journal()

    wanted, seeds = {*(name for name, twist in TWISTS.items() if not twist.needs_phones), "final"}, count()
    while wanted:
        room = room_for(Choice("pigasus"), ["adult", "sharp", "child", "novice"], seed=next(seeds), wants=("cup",))
        while run_to(room, lambda event: event.kind in ("game_over", "champion")).kind == "game_over":
            journal = room.cabinet.arcade.table.game.journal()
            setup = journal.setup
            variants = [name for name in setup.spec.variants if getattr(setup.options, name)]
            if (name := "final" if setup.lives else setup.twist or "".join(variants)) in wanted:
                wanted.remove(name)
                journals[f"heat-{name}"] = journal
            if setup.lives:
                break

    (folder := HERE / f"rules-{RULES_VERSION}").mkdir(exist_ok=True)
    for name, journal in journals.items():
        stored = {"journal": json.loads(journal.to_json()), "story": story(journal)}
        (folder / f"{name}.json").write_text(json.dumps(stored, separators=(",", ":")) + "\n")
    (HERE / "rulings.json").write_text(json.dumps(every_number(), indent=0) + "\n")
