"""The tabs of the owner's page, in order. To add one, write its module and its template, and list it here."""

from cabinet.owner.tabs import cabinet, cafe, deck, figures, scores, settings

TABS = {tab.name: tab for tab in (figures.TAB, settings.TAB, cafe.TAB, deck.TAB, scores.TAB, cabinet.TAB)}
