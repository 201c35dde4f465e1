PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# On a Pi the environment also sees the OS's packages, which is where lgpio comes from on Python 3.13.
ON_PI := $(shell grep -qs 'Raspberry Pi' /proc/device-tree/model && echo yes)

.PHONY: play test test-system hardware boot-lab image update lint bench animation drawings lock

play: $(VENV)/.play
	$(BIN)/pigasus $(ARGS)

PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

test: $(VENV)/.dev
	$(PYTEST) $(ARGS)

# Emulated machines, browsers and brokers. A test that lacks its tool is skipped, and names it.
test-system: $(VENV)/.dev
	$(PYTEST) -m 'system and not slow' $(ARGS)

# The boots that are too slow for CI. Needs root: see docs/kiosk.md.
boot-lab: $(VENV)/.dev
	$(BIN)/pytest -m 'slow or not slow' tests/system/test_boot.py tests/system/test_card.py $(ARGS)

image: $(VENV)/.play
	@test -n "$(BASE)" || { echo 'Name the Raspberry Pi OS Lite image: make image BASE=FILE' >&2; exit 2; }
	$(if $(filter 0,$(shell id -u)),,sudo) $(BIN)/python -B image/make_card.py "$(BASE:~/%=$(HOME)/%)" "$(or $(OUT),pigasus.img)" $(if $(CONFIG),--config "$(CONFIG)") $(WITH:%=--with %)

update: $(VENV)/.play
	$(BIN)/python -B image/make_update.py "$(or $(OUT),pigasus.update)" $(WITH:%=--with %) $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.play
	$(BIN)/pigasus bench $(ARGS)

animation: $(VENV)/.dev
	$(BIN)/python docs/animate.py

# Rebuilds and checks the circuit board, the furniture and the printed matter. docs/board.md and docs/furniture.md list the tools.
hardware: $(VENV)/.dev
	$(MAKE) -C wiring
	$(MAKE) -C enclosure

# Needs graphviz.
drawings: $(VENV)/.dev
	$(MAKE) -C wiring drawings

# Needs uv. Run it after changing the dependencies in pyproject.toml.
LOCK := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(LOCK) --extra pi --extra dev -o requirements/dev.txt
	$(LOCK) --extra pi -c requirements/dev.txt -o requirements/pi.txt
	$(LOCK) -c requirements/dev.txt -o requirements/play.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(if $(ON_PI),--system-site-packages) $(VENV)

$(VENV)/.play: requirements/$(if $(ON_PI),pi,play).txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -r $< -e .
	@touch $@

$(VENV)/.dev: requirements/dev.txt pyproject.toml | $(BIN)/pip
	@echo 'Installing the tools for the tests, which takes about a minute.'
	$(BIN)/pip install --quiet -r $< -e .
	@touch $@
