from cabinet.screen.draw.boxes import Box, card_slots
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.words import say


def draw(frame):
    page = Box(960, frame.canvas.height / 2, 1600, frame.canvas.height - 200)
    frame.canvas.shout(say("rule.toy"), page.band(0, 0.15))
    if hand := frame.view.detail:
        for slot, kind in zip(card_slots(page.band(0.2, 0.8), len(hand)), hand, strict=True):
            frame.canvas.card(kind, slot)
    frame.canvas.text("   ".join(str(seat.pile) for seat in frame.view.seats.values()), page.band(0.85, 1))


SCREEN = GameScreen(draw=draw, stakes_art="marks/trophy", lesson=Example(((1, 2),), ((2, 2),), 2))
