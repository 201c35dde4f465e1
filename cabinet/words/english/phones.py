"""The words of the phones, and of pairing them."""

TEXT = {
    "open.off": "Open hands only: phones are switched off",
    "open.no_network": "Open hands only: there is no network for phones",
    "open.busy": "Open hands only: the phones' port is in use",
    "pause.phone": "Waiting for a phone: {who}",
    "pause.phone.how": (
        "Wake the phone, or scan the new code.\n{who}: slap for open hands.\nAnybody else: slap to send in a bot."
    ),
    "pair": "Phones out!",
    "pair.why": "Your phone holds your secret hand",
    "pair.how": "1. Join the cabinet's Wi-Fi\n2. Scan your code, then slap\nNo phone? Just slap",
    "pair.paired": "Ready",
    "pair.confirm": "On your phone too?\nThen slap!",
    "pair.without": "No phone:\nopen hands for all",
    "phone.scan": "Scan your seat's code on the big screen",
    "phone.confirm": "Same number on the big screen? Slap your pad!",
    "phone.wait": "You're in. Lay me beside your pad",
    "phone.play": "See a match? Slap your pad!",
    "phone.choose": "Tap the card to pass",
    "phone.paused": "Paused: see the big screen",
    "phone.out": "You're out",
    "phone.over": "Better luck next time",
    "phone.won": "You win!",
    "phone.lost": "Looking for the cabinet…",
    "phone.awake": "Tap once to keep this screen awake",
    "phone.dims": "This screen may dim. Tap it now and then",
}
