PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --prefer-binary
PYTEST := $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal --timeout 150
NEW_ENOUGH = $(shell $(1) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo yes)
# A .venv is made again if it has no pip, was moved, or its Python is too old or gone.
USABLE := $(and $(shell grep -sF "$$(pwd -P)/" $(BIN)/pip),$(call NEW_ENOUGH,$(BIN)/python))
VENV := $(if $(USABLE),,venv)
LOWEST := .venv/lowest
LOWEST_TESTS := tests/cli/test_main.py tests/cli/test_simulate.py tests/lab/test_jit.py tests/store/test_version_1.py \
	tests/tui/test_terminal.py

.PHONY: play test thorough lowest check pictures venv

play: .venv/.play
	@$(BIN)/casino-tui

test: .venv/.dev
	$(PYTEST) -m "not thorough"

thorough: .venv/.dev
	$(PYTEST)

# The lowest versions that pyproject.toml allows, put in front of those in .venv.
lowest: .venv/.dev
	$(BIN)/uv pip install --quiet --python .venv --target $(LOWEST) --resolution lowest-direct --upgrade \
		--compile-bytecode --extra sim -r pyproject.toml
	PYTHONPATH="$$PWD/$(LOWEST)" NUMBA_CACHE_DIR="$$PWD/$(LOWEST)/kernels" PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 \
		$(BIN)/pytest -q -p asyncio -p timeout --timeout 150 -m "not thorough" $(LOWEST_TESTS)

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: .venv/.dev
	$(BIN)/python -m docs.pictures

venv:
ifndef USABLE
	$(if $(call NEW_ENOUGH,$(PYTHON)),,$(error casino-tui needs Python 3.11 or newer, which "$(PYTHON)" is not. Name one, as in: make play PYTHON=python3.12))
	@echo "Making .venv"
	@$(PYTHON) -m venv --clear .venv
endif

.venv/.play: pyproject.toml $(VENV)
	@echo "Installing casino-tui into .venv, which takes a minute the first time"
	@$(PIP) --only-binary numba,llvmlite -e ".[sim]" || { echo "Trying without Numba. The lab will be slower."; $(PIP) -e .; }
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/.dev: pyproject.toml $(VENV)
	$(PIP) -e ".[sim,dev]"
	@$(BIN)/python -m compileall -q src
	@touch $@ .venv/.play
