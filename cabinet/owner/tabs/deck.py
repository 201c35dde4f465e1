"""The Cards tab: the choice of pack, and the photos on its cards."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from cabinet.arcade.faces import Face, face_of
from cabinet.games.deck import KINDS
from cabinet.owner.context import Download
from cabinet.owner.tabs.cafe import undrawable
from cabinet.owner.visit import Action, Tab, Visit
from cabinet.packs import limits
from cabinet.packs.cards import Card
from cabinet.packs.editing import PHOTOS, Editor
from cabinet.packs.folders import SHAPES, Label, added_as, pack_names, printable, tidy_name
from cabinet.packs.jobs import WINDOW_ASPECT, Crop
from cabinet.packs.preparing import Pack
from cabinet.support.errors import CabinetError
from cabinet.support.resources import ASSETS
from cabinet.support.validation import read_value
from cabinet.words import say, translated

_WAIT_S = 15
"""The page gives up on an answer after 20 s."""


def _show(visit: Visit) -> dict[str, Any]:
    packs, chosen = visit.context.packs, visit.cabinet.settings.table.pack
    ready = packs.read_again(chosen, _WAIT_S)
    pack = ready or Pack()
    titles = {"": say("deck.pigs"), SHAPES: say("deck.shapes")}
    titles |= {name: say("deck.photos") if name == PHOTOS else name for name in pack_names(packs.data_dir)}
    return {
        "preparing": ready is None,
        "pack": pack,
        "chosen": pack.name if ready else chosen,
        "titles": titles,
        "deck": [_shown(kind, pack) for kind in KINDS],
        "newest": max((card.file for card in pack.cards if added_as(card.file)), key=added_as, default=""),
        "faults": [translated(fault) for fault in pack.faults],
        "undrawable": undrawable("".join(face.name for face in pack.faces)),
        "asks_first": pack.name != PHOTOS,
        "limits": limits,
        "aspect": WINDOW_ASPECT,
    }


def _shown(kind: int, pack: Pack) -> dict[str, Any]:
    face, card = _face(kind, pack), pack.cards[kind] if kind < len(pack.cards) else None
    return {
        "name": face.name,
        "version": Path(face.picture).stem,
        "file": card and printable(card.file),
        "crop": card and card.label.crop,
    }


def _face(kind: int, pack: Pack) -> Face:
    return face_of(kind, pack.faces) or Face(str(ASSETS / f"cards/{kind:02}.svg"), say(f"character.{kind}"))


def _editing(change: Callable[[Visit, Editor, Pack], str], *, adds: bool = False) -> Callable[[Visit], str]:
    def act(visit: Visit) -> str:
        pack, packs = _read(visit), visit.context.packs
        if pack.folder is None and not adds:
            raise CabinetError(say("deck.gone"))
        if pack.folder is None and PHOTOS in pack_names(packs.data_dir):
            visit.change({"pack": PHOTOS})
            pack = _read(visit)
        try:
            return change(visit, Editor(packs.data_dir, packs.converter, pack), pack)
        except OSError as error:
            raise CabinetError(say("owner.not_written", cause=error.strerror)) from None

    return act


def _read(visit: Visit) -> Pack:
    if (pack := visit.context.packs.read_again(visit.cabinet.settings.table.pack, _WAIT_S)) is None:
        raise CabinetError(say("deck.preparing"))
    return pack


def _add(visit: Visit, editor: Editor, pack: Pack) -> str:
    editor.add(visit.body, visit.query.get("name", ""))
    if pack.folder is None:
        visit.change({"pack": PHOTOS})
    return ""


def _relabel(visit: Visit, editor: Editor, pack: Pack) -> str:
    crop = read_value(Crop, "crop", {key: visit.form[key] for key in ("x", "y", "zoom") if key in visit.form})
    editor.relabel(_card(pack, visit.form.get("file")), Label(tidy_name(visit.form.get("name", "")), crop))
    return ""


def _remove(visit: Visit, editor: Editor, pack: Pack) -> str:
    editor.remove(_card(pack, visit.form.get("file")))
    return say("owner.removed")


def _remove_pack(visit: Visit, editor: Editor, pack: Pack) -> str:
    if visit.form.get("pack") != pack.name:
        raise CabinetError(say("deck.gone"))
    visit.change({"pack": ""})
    editor.remove_all()
    return say("owner.removed")


def _card(pack: Pack, file: str | None) -> Card:
    for card in pack.cards:
        if printable(card.file) == file:
            return card
    raise CabinetError(say("deck.gone"))


def _card_picture(visit: Visit) -> Download:
    if (kind := read_value(int, "kind", visit.query.get("kind", 0))) not in KINDS:
        raise CabinetError(say("deck.gone"))
    path = Path(_face(kind, visit.context.packs.latest).picture)
    return _download(path, "image/svg+xml" if path.suffix == ".svg" else "image/webp")


def _photo(visit: Visit) -> Download:
    return _download(_card(visit.context.packs.latest, visit.query.get("file")).photo, "image/jpeg")


def _download(path: Path, content_type: str) -> Download:
    try:
        return Download(path.read_bytes(), content_type)
    except OSError:
        raise CabinetError(say("deck.gone")) from None


TAB = Tab(
    "deck",
    _show,
    {
        "add": Action(_editing(_add, adds=True), limits.PICTURE_BYTES),
        "label": Action(_editing(_relabel)),
        "remove": Action(_editing(_remove)),
        "remove-pack": Action(_editing(_remove_pack)),
    },
    {"card": _card_picture, "photo": _photo},
)
