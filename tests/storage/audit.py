"""Audits a cabinet that charges for everything, from its public events and its stored takings alone.

Give one `Audit` every event of a data folder's life, across restarts. Before a power cut, wait for the writer, or
the audit will have seen events that the disk has not.
"""

from collections import Counter

from storage.stored import printed, rows

HEATS = 7
_COLUMNS = {"coin": "coins", "given": "given", "spent": "spent", "returned": "returned"}


class Audit:
    def __init__(self):
        self.credits, self.takings = 0, Counter()
        self._price = 0
        """What was paid for the game or Cup that is open, or 0 if none is."""
        self._is_cup, self._begun, self._finished = False, 0, 0

    def watch(self, events):
        for event in events:
            if event.kind == "credit":
                self._count(event)
            elif event.kind == "act" and event.act == "call_up":
                self._is_cup = True
            elif event.kind == "act" and event.act == "play":
                assert self._price, "a game was dealt that nobody had paid for"
                self._begun = self._finished + 1
            elif event.kind == "game_over":
                assert self._price, "one purchase was played twice"
                self._finished += 1
                self._price *= self._is_cup
            elif event.kind == "champion" or (event.kind == "act" and event.act == "attract"):
                self._price = 0
        return self

    def check(self, folder):
        """The stored credits and takings are what the events came to."""
        stored = Counter()
        for row in printed("stats", folder, "--all")["takings"]:
            stored.update({column: row[column] for column in _COLUMNS.values()})
        assert stored == self.takings, "the stored takings are wrong"
        assert stored["coins"] + stored["given"] + stored["returned"] - stored["spent"] == self.credits, (
            "the takings do not add up"
        )
        till = rows(folder, "SELECT coalesce(sum(credits), 0) FROM till")
        assert till == [(self.credits,)], "the stored credits are wrong"

    def _count(self, event):
        self.takings[_COLUMNS[event.cause]] += event.count
        self.credits += -event.count if event.cause == "spent" else event.count
        assert event.credits == self.credits >= 0, "credits came or went unannounced"
        if event.cause == "spent":
            self._price, self._is_cup, self._begun, self._finished = event.count, False, 0, 0
        elif event.cause == "returned":
            owed = self._price * (HEATS - self._begun) // HEATS if self._is_cup else self._price
            assert event.count == owed, f"{event.count} came back, but {owed} were owed"
            self._price = 0
