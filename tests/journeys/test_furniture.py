"""docs/furniture.md: a table's config makes the screen readable from both of its sides."""

import re

import numpy as np
from helpers import ROOT
from program import Program

PAGE = ROOT / "docs" / "furniture.md"


def likeness_when_turned(folder, config):
    folder.mkdir()
    with Program(folder, config) as program:
        program.do("wait 1")
        picture = np.asarray(program.picture().convert("L").reduce(8), float)
    return np.corrcoef(picture.ravel(), picture[::-1, ::-1].ravel())[0, 1]


def test_the_far_side_of_the_table_gets_its_own_page(tmp_path):
    (config,) = re.findall(r"```toml\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    assert likeness_when_turned(tmp_path / "tv", "") < 0.7 < likeness_when_turned(tmp_path / "table", config)
