# The furniture and the printed matter. Their tools have an environment of their own. See docs/furniture.md.
PYTHON ?= python3
BIN := .venv/bin
export SDL_VIDEODRIVER := dummy

.PHONY: all check table pad

all: check
	$(BIN)/python -m enclosure all

check: .venv/.ready
	$(BIN)/pytest -q tests

table pad: .venv/.ready
	$(BIN)/python -m enclosure $@ $(ARGS)

.venv/.ready: requirements.txt ../requirements/play.txt ../pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -r ../requirements/play.txt -e ..
	@touch $@
