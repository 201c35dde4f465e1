"""Every .po file is held to these, so a new language is tested as soon as it is there."""

import re
import runpy
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from fontTools.ttLib import TTFont

from cabinet.support.resources import ASSETS
from cabinet.words import number, ordinal, say
from cabinet.words.choice import ENGLISH, languages, speaking
from cabinet.words.english import TEXT

UPDATE = runpy.run_path(str(ASSETS / "languages" / "update.py"))
forms = UPDATE["forms"]
OTHERS = [code for code in languages() if code != ENGLISH]
LETTERS = {"\n", *map(chr, TTFont(ASSETS / "fonts" / "Fredoka-SemiBold.ttf").getBestCmap())}


@pytest.fixture(scope="module")
def english():
    return UPDATE["template"]()


def blanks(text):
    """Whether thousands are grouped is the translator's choice."""
    return {(name, spec.strip(",")) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def faults(english, catalog):
    for wanted in (message for message in english if message.id):
        where, given = wanted.context or wanted.id, catalog.get(wanted.id, wanted.context)
        if not given or forms(given.id) != forms(wanted.id) or given.fuzzy or not all(forms(given.string)):
            yield f"{where}: not translated"
            continue
        for text in forms(given.string):
            if blanks(text) != blanks(forms(wanted.id)[-1]):
                yield f"{where}: wrong blanks"
            if set(re.findall("`.*?`", text)) != set(re.findall("`.*?`", forms(wanted.id)[-1])):
                yield f"{where}: a command has been changed"
            if lacking := set(text) - LETTERS:
                yield f"{where}: the font lacks {''.join(sorted(lacking))}"


def test_there_are_four_languages():
    assert {"en", "de", "es", "fr"} <= set(languages())


@pytest.mark.parametrize("code", OTHERS)
def test_everything_is_translated_with_the_same_blanks_in_letters_that_the_font_has(english, code):
    """If not, run assets/languages/update.py, and fill in what it adds."""
    assert list(faults(english, UPDATE["read"](code))) == []


@pytest.mark.parametrize(
    ("english_then", "text", "fault"),
    [
        ("Hello, {who}!", "Hallo, {who}!", None),
        ("Hello, {who}!", "", "not translated"),
        ("Hi, {who}!", "Hallo, {who}!", "not translated"),
        ("Hello, {who}!", "Hallo, {wer}!", "wrong blanks"),
        ("Hello, {who}!", "Hallo!", "wrong blanks"),
        ("Hello, {who}!", "好, {who}!", "the font lacks 好"),
    ],
)
def test_each_kind_of_fault_is_noticed(english_then, text, fault):
    english, german = Catalog(), Catalog("de")
    english.add("Hello, {who}!", context="hello")
    german.add(english_then, text, context="hello")
    assert list(faults(english, german)) == ([f"hello: {fault}"] if fault else [])


def test_the_font_has_the_english_and_every_languages_numbers(english):
    texts = [text for message in english if message.id for text in forms(message.id)]
    for code in languages():
        with speaking(code):
            texts += [number(1_234_567.5), *map(ordinal, range(1, 25))]
    assert set("".join(texts)) - LETTERS == set()


@pytest.mark.parametrize("code", OTHERS)
def test_the_games_keep_their_names(code):
    with speaking(code):
        for game in ("pigasus", "oink", "run-piggy-run"):
            assert say(f"game.{game}") == TEXT[f"game.{game}"]
        assert "PIGASUS" in say("stakes.pigasus")
        assert len({say(key) for key in TEXT if key.startswith("character.")}) == 24
