"""Typesets the pad labels, the marquee and the rules card from the templates."""

import json
from io import BytesIO
from pathlib import Path
from typing import Any

import typst
from PIL import Image

from cabinet.support.resources import ASSETS
from cabinet.words.choice import ENGLISH, languages
from enclosure import content
from enclosure.bought import LABEL, MARQUEE

HERE = Path(__file__).parent


def write_all(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "labels.pdf").write_bytes(_typeset("labels", ENGLISH, "pdf"))
    for language in languages():
        for template in ("marquee", "rules"):
            (folder / f"{template}-{language}.pdf").write_bytes(_typeset(template, language, "pdf"))


def pages(template: str, ppi: float, language: str = ENGLISH) -> list[Image.Image]:
    """As pictures, trimmed as they are when stuck on."""
    pictures = _typeset(template, language, "png", ppi)
    return [Image.open(BytesIO(picture)) for picture in (pictures if isinstance(pictures, list) else [pictures])]


def _typeset(template: str, language: str, kind: str, ppi: float | None = None) -> Any:
    data = {
        "colours": content.colours(),
        "seats": content.seats(),
        "label": LABEL,
        "marquee": MARQUEE,
        "trimmed": kind == "png",
        **content.wording(language),
    }
    return typst.compile(
        HERE / "templates" / f"{template}.typ",
        root=HERE.parent,
        font_paths=[ASSETS / "fonts"],
        ignore_system_fonts=True,
        sys_inputs={"data": json.dumps(data)},
        format=kind,
        ppi=ppi,
    )
