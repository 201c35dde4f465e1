"""Plays the journals in party/ with modelled people, and lists the rulings. Run it only for a new rules version."""

import json
import sys
from pathlib import Path

HERE = Path(__file__).parent
sys.path += [str(HERE.parents[1]), str(HERE.parents[1] / "games")]

if __name__ == "__main__":
    from helpers import EVERY_VARIANT
    from rooms import game_over, playing, room_for, run_to
    from test_rulings import every_number, story

    from cabinet.arcade.settings.owner import Choice

    rooms = {
        "+".join((choice.game, *choice.variants)): room_for(choice, ["adult", "child", "novice"], wants=("yes",))
        for choice in EVERY_VARIANT
    }
    rooms["heat"] = room_for(Choice("pigasus"), ["adult", "child"], wants=("cup",))
    rooms["sprint"] = room_for(Choice("pigasus"), ["adult"], wants=("sprint",))
    (HERE / "party").mkdir(exist_ok=True)
    for name, room in rooms.items():
        playing(room).guests[-1].drums = range(room.now_ns + 9 * 10**9, room.now_ns + 12 * 10**9, 2 * 10**8)
        run_to(room, game_over)
        journal = room.cabinet.arcade.table.game.journal()
        stored = {"journal": json.loads(journal.to_json()), "story": story(journal)}
        (HERE / "party" / f"{name}.json").write_text(json.dumps(stored, separators=(",", ":")) + "\n")
    (HERE / "rulings.json").write_text(json.dumps(every_number(), indent=0) + "\n")
