PYTHON ?= python3
EDITION ?= 3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: deck kit test lint bench points fairness images messages constraints pango

deck: pango
	$(BIN)/cardgen build ships monsters --game calidar -o build/deck.pdf

kit: pango
	$(BIN)/cardgen kit "The Drifting Lode" -o build/kit.pdf

test: pango .venv/.tools
	$(BIN)/pytest -n auto

lint: .venv/.tools node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent lint

bench: pango
	$(BIN)/python -m benchmarks.run

points: .venv/.cardgen
	$(INSTALL) -e '.[fit]'
	$(BIN)/python -m benchmarks.fit_points

fairness: .venv/.cardgen
	$(BIN)/python -m benchmarks.fairness $(EDITION)

images: pango .venv/.tools
	$(BIN)/python scripts/make_images.py

messages: .venv/.cardgen
	$(BIN)/python scripts/make_messages.py

# Pins whatever is installed now.
constraints: .venv/.tools
	$(BIN)/pip freeze --exclude-editable > constraints.txt

pango: .venv/.cardgen
	@$(BIN)/python -m compileall -q cardgen
	@sh scripts/install-pango.sh $(BIN)/python

.venv/.cardgen: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) -e .
	@touch $@

.venv/.tools: .venv/.cardgen
	$(INSTALL) -e '.[dev]'
	@touch $@

# Only for checking the pages' JavaScript.
node_modules/.installed: package.json
	@command -v npm >/dev/null || { echo "make lint needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel error
	@touch $@
