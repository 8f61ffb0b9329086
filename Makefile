PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint docs wheel bench

demo: .venv/installed
	mkdir -p build
	$(BIN)/hannan demo --report build/demo.html

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Search needs a server: `.venv/bin/mkdocs serve` gives one.
docs: .venv/installed-dev
	NO_MKDOCS_2_WARNING=1 $(BIN)/python -m mkdocs build --strict

# A wheel that carries machine code, in dist/. It takes some minutes.
wheel: | $(BIN)/python
	rm -rf dist
	HATCH_BUILD_HOOKS_ENABLE=1 $(BIN)/pip wheel -q --no-deps --wheel-dir dist .

# `make bench ONLY="simulate live"` runs some of them.
bench: .venv/installed-peers
	SMPYBANDITS_PYTHON=.venv-smpybandits/bin/python $(BIN)/python -m benchmarks $(ONLY)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q --no-compile -e '.[dev]'
	touch $@ .venv/installed

.venv/installed-peers: .venv/installed-dev
	$(BIN)/pip install -q river==0.27.0 vowpalwabbit==9.11.9
	$(PYTHON) -m venv .venv-smpybandits
	.venv-smpybandits/bin/pip install -q SMPyBandits==0.9.7 'scipy<1.14'
	touch $@
