# Rebuilds and checks the circuit board, the hand-wired circuits and their pictures. docs/board.md lists the tools.

# KiCad's Python module is in the system's Python, and WireViz is in the project's environment.
KICAD_PYTHON ?= /usr/bin/python3
VENV_PYTHON ?= ../.venv/bin/python
export PYTHONDONTWRITEBYTECODE = 1

SOURCES := $(sort $(wildcard design/*.py design/*.lib))
RESULTS := board/*.kicad_sch board/*.kicad_pcb board/*.kicad_pro board/netlist.xml order/* simulation.md

.PHONY: all schematics board simulation drawings

# The checksums let `make test` notice a change that was not followed by a rebuild.
all: board simulation drawings
	sha256sum $(SOURCES) $(RESULTS) > checksums.txt

schematics:
	mkdir -p build
	$(KICAD_PYTHON) -m design.schematics

board: schematics
	$(KICAD_PYTHON) -m design.pcb
	$(KICAD_PYTHON) -m design.fabrication

simulation: schematics
	$(KICAD_PYTHON) -m design.simulate

drawings:
	$(VENV_PYTHON) -m design.steps
	$(VENV_PYTHON) draw.py
