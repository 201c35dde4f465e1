"""The one sentence that a game may show at a time: a tip, the host's caption, or a word about who is waiting."""

from cabinet.screen.draw import parts
from cabinet.screen.tabletop.frame import Frame
from cabinet.words import say, who


def has_something_to_say(frame: Frame) -> bool:
    return bool(frame.hud.notices or sentence(frame))


def sentence(frame: Frame) -> str:
    play, hud = frame.play, frame.hud
    if play.pause or (frame.winners and not frame.demo):
        return hud.caption
    if play.tip and play.tip.since_ns <= frame.now_ns < play.tip.until_ns:
        return say(f"tip.{play.tip.name}")
    if hud.caption or hud.notices:  # A caption is brief, so a notice gives way to it and to nothing below.
        return hud.caption
    if demo := frame.demo:
        return "\n".join(filter(None, (parts.invitation(frame, demo), parts.keys_line(frame, demo))))
    if hud.watching:
        return say("watching")
    return say("waiting", who=who(play.waiting)) if play.waiting else ""
