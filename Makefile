BIN := .venv/bin
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do \
	$$name -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$name && exit; done; echo python3)

.PHONY: run test test-browsers lint openapi pins

run: .venv/.run
	$(BIN)/tenfold serve $(ARGS)

# The tests start hundreds of processes. Where Python writes no bytecode, each would compile anew.
test: .venv/.dev
	$(BIN)/python -m compileall -q src
	$(BIN)/python tests/support/chromium.py
	$(BIN)/pytest -n 2 $(ARGS)

# Firefox and WebKit. The README lists the programs that this needs.
test-browsers: .venv/.dev
	SE_OFFLINE=true xvfb-run -a $(BIN)/pytest tests/other_browsers $(ARGS)

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint src examples --check --lint
	node_modules/.bin/eslint --max-warnings 0

# Needs Node.js, which nothing but the JavaScript's lint does.
node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

openapi: .venv/.dev
	$(BIN)/python -m tests.web.write_openapi

# Needs uv. Rewrites the pinned versions after a change to pyproject.toml.
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) pyproject.toml --all-extras --group dev -o requirements/dev.txt
	$(PIN) pyproject.toml -c requirements/dev.txt -o requirements/run.txt

# A .venv whose Python is too old, is gone or has no pip is made anew.
ifneq ($(shell $(BIN)/python -c 'import pip; $(NEW_ENOUGH)' 2>/dev/null && echo usable),usable)
.PHONY: .venv/pyvenv.cfg
endif

.venv/pyvenv.cfg:
	@$(PYTHON) -c '$(NEW_ENOUGH)' 2>/dev/null || { \
		echo "Tenfold needs Python 3.11 or later, and found $$($(PYTHON) -V 2>/dev/null || echo none)."; \
		echo "Install it and try again. To say where it is: make run PYTHON=/path/to/python3"; \
		exit 1; } >&2
	$(PYTHON) -m venv --clear .venv

.venv/.%: requirements/%.txt pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $< -e .
	touch $@
