"""The words of Run Piggy Run."""

TEXT = {
    "game.run-piggy-run": "Run Piggy Run",
    "rule.run-piggy-run": "Five alike in any one hand?",
    "rule.run-piggy-run.private": "Five alike on your phone?",
    "stakes.run-piggy-run": "Last to slap takes a letter.\nThe Piggy runs a lap!",
    "shout.run-piggy-run": "Shout NOSES!",
    "about.game.run-piggy-run": "Collect five alike. The loser runs!",
    "lesson.follow.run-piggy-run": "When anybody slaps, everybody slaps!",
    "phone.lap": "Run round the table, slapping each lit pad!",
    "phone.lap.other": "Hands off: the Piggy is coming through!",
    "call.piggy": "NOSES!",
    "piggy.look": "LOOK!",
    "piggy.wait": "FIVE ALIKE?",
    "piggy.chant": "CHOOSE",
    "piggy.slide": "RUN PIGGY RUN!",
    "piggy.stuck": "NEW DEAL",
    "lap": "RUN, PIGGY!",
    "lap.how": "Slap each lit pad",
}
