"""The bot of each game, a row for each."""

from collections.abc import Callable

from cabinet.arcade.bots.mind import Mind
from cabinet.arcade.bots.oink import OinkMind
from cabinet.arcade.bots.pigasus import PigasusMind
from cabinet.arcade.bots.run_piggy_run import RunPiggyRunMind
from cabinet.arcade.bots.skills import Skill
from cabinet.arcade.bots.sprint import SprintMind
from cabinet.games.chance import Chance
from cabinet.games.options import Options

MINDS: dict[str, Callable[[int, Skill, Options, Chance], Mind]] = {
    "pigasus": PigasusMind,
    "oink": OinkMind,
    "run-piggy-run": RunPiggyRunMind,
    "sprint": SprintMind,
}
"""Each is given its seat. The modelled people play with these too, so every game needs one."""
