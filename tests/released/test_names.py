"""Every module and public name of a release still imports, and takes the arguments that it took."""

import inspect
import json
from importlib import import_module

import pytest
from helpers import DATA

RELEASED = json.loads((DATA / "released" / "0f2bcb0" / "names.json").read_text())


def breaks(where, thing, shape):
    if isinstance(shape, dict):
        for name, inner in shape.items():
            if name == "()":
                yield from breaks(where, thing, inner)
            elif not hasattr(thing, name):
                yield f"{where}.{name} is gone"
            else:
                yield from breaks(f"{where}.{name}", getattr(thing, name), inner)
    elif shape:
        plain, keywords, optional = shape
        signature = inspect.signature(thing)
        try:
            signature.bind(**{name: None for name in plain + keywords if name not in optional})
            by_place = signature.bind(*plain, **dict.fromkeys(keywords)).arguments
        except TypeError as error:
            yield f"{where}: {error}"
        else:
            yield from (f"{where}: {name} has moved" for name in plain if by_place.get(name) != name)


@pytest.mark.parametrize("module", RELEASED)
def test_its_names_still_work(module):
    assert list(breaks(module, import_module(module), RELEASED[module])) == []


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from cabinet.rig import Steward  # noqa: F401
