# `make run` and `make test` install all they need, into .venv and web/node_modules.

PYTHON ?= python3
BIN := .venv/bin
ENV := .venv/.installed
MODULES := web/node_modules/.package-lock.json
PAGES := src/puzzlebox/static/index.html
# Folders are listed too, so that deleting a file also rebuilds.
PAGE_SOURCES := $(shell find web $(addprefix src/puzzlebox/,engine player games bridge) -mindepth 1 \
	\( -name node_modules -o -name __pycache__ -o -name '*.gen.ts' \) -prune -o -print)
LOWEST := build/lowest/bin/uv pip install --quiet --python build/lowest
LOWEST_TESTS := tests/server tests/test_cli.py tests/test_gym.py tests/test_bench.py
BENCHMARKS := first_visit in_play slow_phone combinations long_use word_statistics sound solvers environments editor awkward replays server races sets

# The tests start many servers, so bytecode is always kept. Only what is imported is ever compiled.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run dev check test vitest lowest soak types messages lint format bench wheel chromium postgres programs

run: $(ENV) $(PAGES)
	@$(BIN)/puzzlebox serve $(ARGS)

dev: $(MODULES)
	cd web && npm run dev

check:
	@$(MAKE) --no-print-directory -j2 lint vitest
	$(BIN)/pytest -n 2 --dist loadgroup --ignore tests/browser --ignore tests/other_browsers $(ARGS)

test:
	@$(MAKE) --no-print-directory -j3 programs lint vitest
	$(BIN)/pytest -n 3 --dist loadgroup $(ARGS)

vitest: $(ENV) $(PAGES)
	cd web && npm test --silent

# The tests of all that has dependencies, on the oldest version of each dependency that pyproject.toml allows.
lowest: $(ENV) $(PAGES) programs
	$(PYTHON) -m venv --clear build/lowest
	build/lowest/bin/pip install --quiet uv
	$(LOWEST) --resolution lowest-direct --editable '.[postgres,redis,gym]'
	$(LOWEST) httpx hypothesis openpyxl pillow playwright pytest pytest-timeout pytest-xdist time-machine
	build/lowest/bin/pytest -n 2 --timeout 200 --ignore tests/server/test_fuzz.py $(LOWEST_TESTS) $(ARGS)

soak: $(ENV) $(PAGES) chromium
	$(BIN)/python -m scripts.soak $(ARGS)

types: $(ENV) $(PAGES)
	$(BIN)/python -m scripts.web_types

messages: $(MODULES)
	cd web && npm test --silent -- catalogue --update

lint: types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	cd web && npm run --silent lint

format: $(ENV) $(MODULES)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd web && npm run --silent format

bench: $(ENV) $(PAGES) chromium postgres
	@missed=; for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name || missed="$$missed $$name"; done; \
		test -z "$$missed" || { echo "These missed a target:$$missed"; exit 1; }

wheel: $(ENV)
	$(BIN)/python -m build

chromium: $(ENV)
	@$(BIN)/python -m scripts.chromium

postgres: $(ENV)
	@$(BIN)/python -m scripts.postgres

# All that the tests drive. They are installed in turn, since a package manager does one thing at a time.
programs: $(ENV)
	@for name in chromium other_browsers postgres redis_server; do $(BIN)/python -m scripts.$$name || exit; done

$(MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo "Puzzlebox needs Node.js 22.12 or newer, or 20.19, to build its pages."; exit 1; }
	cd web && node check-node.mjs && npm ci --include=dev --no-audit --no-fund

$(PAGES): $(MODULES) $(PAGE_SOURCES)
	cd web && npm run --silent build

# pip would build the pages if their folder were missing. With it there, make can build them at the same time.
$(ENV): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Puzzlebox needs Python 3.11 or newer.")'
	@mkdir -p $(dir $(PAGES))
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
	touch $@
