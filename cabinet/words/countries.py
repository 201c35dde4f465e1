"""The names of countries and time zones in each language, from Babel."""

import unicodedata
from functools import cache


@cache
def country_names(language: str) -> dict[str, str]:
    """Each country's two-letter code and its name, in alphabetical order."""
    # Babel is slow to import, and an English cabinet otherwise starts without it.
    from babel.core import Locale, get_global

    names = Locale.parse(language).territories
    codes = [code for code in get_global("territory_zones") if code.isalpha() and code != "ZZ" and code in names]
    return {code: names[code] for code in sorted(codes, key=lambda code: without_accents(names[code]))}


@cache
def zone_name(zone: str, language: str) -> str:
    """The city that a time zone is named after."""
    from babel.core import Locale, get_global

    known = Locale.parse(language).time_zones.get(str(get_global("zone_aliases").get(zone, zone)), {})
    return str(known.get("city") or zone.rpartition("/")[2].replace("_", " "))


def without_accents(name: str) -> str:
    letters = unicodedata.normalize("NFD", name.upper())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
