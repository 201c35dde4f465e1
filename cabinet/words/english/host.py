"""The host's remarks, which are both spoken and captioned. Each topic has several wordings, `host.TOPIC.N`.

A name is a recording of its own, so `{who}` comes first and stands alone. After a change, run
assets/sounds/voice.py.
"""

_WORDINGS = {
    "letter": (
        "{who}! That's a letter.",
        "{who}! A letter for you.",
        "{who}! Special delivery!",
        "{who}! Fashionably late.",
        "{who}! Stuck in the mud?",
        "{who}! One for your collection.",
        "{who}! Lovely spelling.",
        "{who}! You'll get the next one.",
        "{who}! Somebody has to be last.",
        "{who}! Taking the scenic route?",
    ),
    "life": ("{who}! You lose a life.", "{who}! That hurt!", "{who}! Hang in there!"),
    "shield": ("{who}! Saved by the shield!", "{who}! Not a scratch!"),
    "wolf": ("{who}! The wolf got you!", "{who}! Never slap a wolf!"),
    "asleep": ("{who}! Wake up!", "{who}! Enjoying the view?", "{who}! Hit the big button!"),
    "last-letter": ("{who}! One more and it's over!", "{who}! Living dangerously!", "{who}! Hold on tight!"),
    "out": (
        "{who}! Well played, little pig.",
        "{who}! Time for a mud bath.",
        "{who}! We'll miss you!",
        "{who}! Put your feet up.",
    ),
    "streak": ("{who}! Three in a row!", "{who}! That's a hat trick!", "{who}! You're on fire!"),
    "long-streak": ("{who}! Five in a row!", "{who}! Can anybody stop this pig?"),
    "quick": ("{who}! Fast as lightning!", "{who}! What a slap!", "{who}! So pigs can fly!"),
    "comeback": ("{who}! What a comeback!", "{who}! From last to first!"),
    "photo": (
        "It's a photo finish!",
        "Let's see that again!",
        "That was close!",
        "Just by a nose!",
        "Check the camera!",
    ),
    "tie": ("Too close to call!", "It's a dead heat!", "Neck and neck!"),
    "false": (
        "{who}! That's a false call!",
        "{who}! Seeing double?",
        "{who}! Wishful thinking!",
        "{who}! Nothing there!",
    ),
    "early": ("{who}! Too early!", "{who}! Hold your horses!", "{who}! Not so fast!"),
    "third-false": ("{who}! Three false starts!", "{who}! That's the third time. Less coffee?"),
    "bluff": ("{who}! It was a bluff!", "{who}! Caught in the act!", "{who}! Nice try!"),
    "pig-out": ("It's a pig out!", "Who ate all the cards?"),
    "capture": (
        "{who}! They're all yours!",
        "{who}! Well spotted!",
        "{who}! Dinner is served!",
        "{who}! Sharp eyes!",
        "{who}! Help yourself!",
    ),
    "haul": ("{who}! What a feast!", "{who}! Leave some for the others!", "{who}! That's a big pile!"),
    "lead": ("{who}! You take first place!", "{who}! You're out in front!", "{who}! Top of the heap!"),
    "penalty": ("{who}! That's a penalty!", "{who}! That will cost you!", "{who}! Time to pay up!"),
    "wins": ("{who}! You're the winner!", "{who}! You bring home the bacon!", "{who}! Best in show!"),
    "comeback-win": ("{who}! Back from the brink to win!",),
    "clean-win": ("{who}! A perfect game!",),
    "winners": ("We have our winners!",),
    "cup-leader": ("{who}! Top of the table!", "{who}! The pig to beat!", "{who}! Leading the way!"),
    "champion": ("{who}! You are the champion!",),
    "spoon": ("{who}! The wooden spoon is yours!",),
}

TEXT = {
    f"host.{topic}.{number}": wording
    for topic, wordings in _WORDINGS.items()
    for number, wording in enumerate(wordings, start=1)
}
