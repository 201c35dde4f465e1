"""Signing a high score with one button.

The first slaps offer recent names. After those, a slap goes to the next letter, and a hold skips five. Waiting
accepts whatever is on show.

Invariant: it never times out on somebody who is signing, and nobody can hold it up for ever.
"""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.scores.boards import Best, Placing, Rank
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, NEVER, SECOND

LETTERS = 3
LEAPS = "AFKPUZ"
KEEP_AFTER_NS = 1800 * MS
NAMES_OFFERED = 3
KEEP_NAME_AFTER_NS = 3 * SECOND
_NEXT_LETTER_NS = 3 * SECOND
_FIRST_SLAP_NS = 6 * SECOND
_MOST_TURNS = 2 * len(ascii_uppercase)
"""This many slaps are allowed for each letter. Whoever goes round the alphabet twice is drumming."""
_DEAF_NS = 700 * MS
_ADMIRE_NS = 1200 * MS

_BLOCKED = """
    ASS AZZ BUM CNT COC COK CUM DIC DIE DIK DIX FAG FAP FCK FKU FUC FUK FUQ FUX GAY JAP JEW JIZ KKK KYS
    NAZ NGR NIG PEE POO PUS SEX SHT SUX TIT VAG WOG WOP WTF XXX
"""
_IN_PLACE_OF_BLOCKED = "PIG"


class Entry(NamedTuple):
    score: Best
    rank: Rank
    keeps_ns: int
    """When the letter on show is kept."""
    kept: str = ""
    letter: str = "A"
    begun: bool = False
    done: bool = False
    turns: int = 0
    offers: tuple[str, ...] = ()
    """The recent name on show, followed by those still to be offered. With none, the name is being spelt."""

    @property
    def signed(self) -> Best:
        """A score that nobody signs stands with no name."""
        name = "" if not self.begun else self.offers[0] if self.offers else (self.kept + self.letter)[:LETTERS]
        return self.score._replace(name=_IN_PLACE_OF_BLOCKED if name in _BLOCKED.split() else name)

    def keep(self) -> "Entry":
        if not self.begun or self.offers:
            return self._replace(done=True)
        kept = self.kept + self.letter
        return self._replace(
            keeps_ns=self.keeps_ns + _NEXT_LETTER_NS, kept=kept, letter="A", turns=0, done=len(kept) == LETTERS
        )

    def turn(self, press: Press) -> "Entry":
        """The first slap only shows that somebody is there. The pick button turns back."""
        if self.offers:
            offers = self.offers[1:] if self.begun else self.offers
            return self._replace(offers=offers, begun=True, keeps_ns=press.time_ns + KEEP_NAME_AFTER_NS)
        step = 0 if not self.begun else 1 if press.button == "slap" else -1
        place = (ascii_uppercase.index(self.letter) + step) % len(ascii_uppercase)
        return self._showing(ascii_uppercase[place], press.time_ns)

    def leap(self, now_ns: int) -> "Entry":
        if self.offers:
            return self
        return self._showing(next((letter for letter in LEAPS if letter > self.letter), LEAPS[0]), now_ns)

    def _showing(self, letter: str, now_ns: int) -> "Entry":
        if self.turns >= _MOST_TURNS:
            return self._replace(begun=False, keeps_ns=now_ns)
        return self._replace(letter=letter, begun=True, keeps_ns=now_ns + KEEP_AFTER_NS, turns=self.turns + 1)


class Initials(Struct, frozen=True):
    """Everyone who made the board signs at once, each on their own pad."""

    awards: Awards
    """The act that follows."""
    entries: Mapping[int, Entry]
    since_ns: int
    ends_ns: int
    done: bool = False

    @staticmethod
    def before(awards: Awards, placings: Mapping[int, Placing], recent: Sequence[str]) -> "Initials":
        now_ns = awards.since_ns
        entries = {
            seat: Entry(score, rank, now_ns + _FIRST_SLAP_NS, offers=tuple(recent[:NAMES_OFFERED]))
            for seat, (score, rank) in placings.items()
        }
        return Initials(awards, entries, now_ns, NEVER)

    @property
    def due_ns(self) -> int:
        return min([self.ends_ns, *(entry.keeps_ns for entry in self.entries.values() if not entry.done)])

    @property
    def best_rank(self) -> Rank:
        return min(
            (entry.rank for entry in self.entries.values()), key=lambda rank: (not rank.is_record, rank.place)
        )

    def lit(self, now_ns: int) -> Iterable[int]:
        return (seat for seat, entry in self.entries.items() if not entry.done)

    def step(self, press: Press | None) -> "Initials":
        if press is not None:
            entry = self._signing(press)
            return replace(self, entries={**self.entries, press.seat: entry.turn(press)}) if entry else self
        if (now_ns := self.due_ns) == self.ends_ns:
            return replace(self, done=True)
        entries = {
            seat: entry.keep() if entry.keeps_ns == now_ns and not entry.done else entry
            for seat, entry in self.entries.items()
        }
        finished = all(entry.done for entry in entries.values())
        return replace(self, entries=entries, ends_ns=now_ns + _ADMIRE_NS if finished else self.ends_ns)

    def held(self, press: Press, now_ns: int) -> "Initials":
        entry = self._signing(press)
        return replace(self, entries={**self.entries, press.seat: entry.leap(now_ns)}) if entry else self

    def _signing(self, press: Press) -> Entry | None:
        entry = self.entries.get(press.seat)
        return entry if entry and not entry.done and press.time_ns >= self.since_ns + _DEAF_NS else None
