"""Where the libraries are read from, and where the results go."""

import os
from pathlib import Path

KICAD = Path(os.environ.get("KICAD_SHARE", "/usr/share/kicad"))
WIRING = Path(__file__).parent.parent
PROJECT = WIRING / "board"
ORDER = WIRING / "order"
PICTURES = WIRING / "pictures"
BUILD = WIRING / "build"
"""For files that are not committed."""

SCHEMATIC = PROJECT / "pigasus.kicad_sch"
PCB = PROJECT / "pigasus.kicad_pcb"
NETLIST = PROJECT / "netlist.xml"
