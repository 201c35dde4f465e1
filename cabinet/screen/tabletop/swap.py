"""The call for each team's next player to take the pad."""

from cabinet.screen.draw import players, theme
from cabinet.screen.draw.boxes import squares
from cabinet.screen.tabletop.frame import Frame
from cabinet.words import say

PLACE = "places/gold"


def draw(frame: Frame) -> None:
    canvas, seats = frame.canvas, [seat for seat in frame.view.seats if seat not in frame.play.bots]
    frame.backdrop(PLACE)
    pose = "run" if frame.motion.cycle(400) < 0.5 else "stride"
    for side in frame.take_upright_sides():
        sign, words = side.band(0, 0.5).split(1, 2.2)
        canvas.picture("marks/swap", sign.scaled(0.94, 0.94))
        canvas.shout(say("swap"), words.band(0, 0.72), theme.WHITE)
        canvas.shout(say("swap.how"), words.band(0.72, 0.98))
        for index, box in enumerate(squares(side.band(0.52, 1), len(seats), players.FIGURE_ASPECT)):
            players.figure(canvas, box, frame.at(seats[index]), "cheer", pose, mirrored=index % 2 == 1)
