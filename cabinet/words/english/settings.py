"""The words that the settings are declared with."""

from collections.abc import Iterator

from cabinet.arcade.settings.specs import SETTINGS


def _declared() -> Iterator[tuple[str, str]]:
    for name, spec in SETTINGS.items():
        yield f"service.{name}", spec.shown.label
        yield f"service.{name}.value", spec.shown.unit
        yield f"owner.about.{name}", spec.shown.about
        for value, words in spec.shown.words.items():
            yield f"service.{name}.{str(value).lower()}", words


TEXT = {key: words for key, words in _declared() if words}
