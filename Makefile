# `make demo` and `make test` build the environment on first use.
CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
ENV ?= $(HOME)/.cache/inhabit/env
WINE_PREFIX ?= $(HOME)/.cache/inhabit/wine
# The folder of real cities, and the scripts that score and tile them. Tests that need them are skipped without.
DATA ?= ../shared/data
TOOLS ?= $(DATA)/../tools

# Only read, by the check of Qt names, so it lies where Python does not look.
PYQT6 := $(ENV)/share/qt6-names/PyQt6
READY := $(ENV)/.ready-$(firstword $(shell cat environment.yml requirements-dev.txt | cksum))
# The root is a package whatever its folder is called, through the link .build/inhabit. The path is set inside the
# environment, because leaving another active QGIS environment resets it.
PACKAGES := $(CURDIR)/.build:$(abspath $(ENV))/share/qgis/python:$(abspath $(ENV))/share/qgis/python/plugins
RUN := $(CONDA) run $(if $(filter conda,$(notdir $(CONDA))),--no-capture-output) -p $(ENV) \
	env PYTHONPATH="$(PACKAGES)" QT_QPA_PLATFORM=offscreen PROJ_NETWORK=OFF INHABIT_DATA="$(abspath $(DATA))"

.PHONY: env demo test test-windows lint package docs translations bench accuracy

env: $(READY) .build/inhabit

$(READY):
	$(if $(CONDA),,$(error Install micromamba, mamba or conda first))
	$(CONDA) $(if $(filter conda,$(notdir $(CONDA))),env) \
		$(if $(wildcard $(ENV)/conda-meta),$(if $(filter conda,$(notdir $(CONDA))),update,install -y),create -y) \
		-q -p $(ENV) -f environment.yml
	$(RUN) python -m pip install -q -r requirements-dev.txt
	touch $@

$(PYQT6): | $(READY)
	$(RUN) python -m pip install -q --no-deps --no-compile --target "$(@D)" PyQt6

.build/inhabit:
	mkdir -p .build
	ln -sfn .. $@

demo: env
	$(RUN) python -m inhabit.scripts.demo

test: env $(PYQT6)
	$(RUN) python -m pytest -q $(ARGS)

test-windows: env
	$(RUN) python -m inhabit.scripts.windows --prefix "$(WINE_PREFIX)" --conda "$(CONDA)" $(ARGS)

lint: env $(PYQT6)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy -p inhabit
	$(RUN) bandit -q -r __init__.py plugin.py algorithms processing_provider ui scripts
	$(RUN) lint-imports --no-cache
	$(RUN) python -m inhabit.scripts.qt6_names "$(PYQT6)"

package: env
	$(RUN) python -m inhabit.scripts.package $(ARGS)

docs: env
	$(RUN) python -m inhabit.scripts.models
	$(RUN) python -m inhabit.scripts.tool_reference

translations: env
	$(RUN) python -m inhabit.scripts.translations $(ARGS)

bench: env
	$(RUN) python benchmarks/speed.py "$(DATA)" "$(TOOLS)/tile_city.py" $(ARGS)

accuracy: env
	$(RUN) python benchmarks/accuracy.py "$(DATA)" "$(TOOLS)/score.py"
	$(RUN) python benchmarks/leave_city_out.py "$(DATA)" "$(TOOLS)/score.py"
	$(RUN) python benchmarks/mdeff_accuracy.py "$(DATA)" "$(TOOLS)/score.py"
	$(RUN) python benchmarks/partial_cover.py "$(DATA)"
	$(RUN) python benchmarks/hourly_accuracy.py "$(DATA)" "$(TOOLS)/score.py"
	$(RUN) python benchmarks/jobs_accuracy.py "$(DATA)" "$(TOOLS)/score.py"
	$(RUN) python benchmarks/area_intervals.py "$(DATA)"
	$(RUN) python benchmarks/hour_intervals.py "$(DATA)"
