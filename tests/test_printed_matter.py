"""The printed matter borrows the game's words and art, so a change to either must not leave it behind.

The rest of enclosure/ needs heavier tools, and is tested by `make -C enclosure`.
"""

import json
import re

import pytest
from helpers import ROOT

from cabinet.words.choice import languages
from enclosure import content


@pytest.mark.parametrize("language", languages())
def test_a_language_has_its_words_and_its_files(language):
    wording = content.wording(language)
    assert (wording["steps"] == content.wording("en")["steps"]) == (language == "en")
    for template in ("rules", "marquee"):
        assert (ROOT / "enclosure" / "print" / f"{template}-{language}.pdf").exists(), "Run `make -C enclosure`."


def test_the_art_is_there():
    templates = "".join(path.read_text("utf-8") for path in (ROOT / "enclosure" / "templates").iterdir())
    names = re.findall(r'(?:art\("|"(?=\w+/))([\w/-]+)"', templates)
    paths = [f"assets/{name}.svg" for name in names] + re.findall(
        r'"/(assets/.+?)"', json.dumps(content.wording("en"))
    )
    assert len(set(paths)) > 12
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_each_seats_shape_is_in_its_colour():
    assert [seat["number"] for seat in content.seats() if seat["colour"] in seat["shape"]] == [*range(1, 9)]


def test_the_templates_get_the_colours_that_they_ask_for():
    common = (ROOT / "enclosure" / "templates" / "common.typ").read_text("utf-8")
    assert re.search(r"#let \((.+?)\) =", common)[1].split(", ") == list(content.colours())
