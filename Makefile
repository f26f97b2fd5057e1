# A thin door to the CMake presets. `make help` lists the targets.

ARGS ?= parse --format tree examples/page.html
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
FUZZ ?= $(basename $(notdir $(wildcard fuzz/*.cpp)))
FUZZ_SECONDS ?= 60
VENV := build/venv

.DEFAULT_GOAL := build
.PHONY: help build run test lint format bench fuzz install clean packages test-packages
MAKEFLAGS += --no-print-directory
.NOTPARALLEL:

# $(call build,PRESET,TARGETS). It prints to standard error, so that `make run` can be piped.
build = { test -f build/$(1)/build.ninja || cmake --preset $(1) --log-level=WARNING; } >&2 && \
	cmake --build --preset $(1) --parallel $(JOBS) --target $(2) >&2

help: ## List these targets
	@sed -n 's/^\([a-z0-9%-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16

build: packages ## Build the libraries and build/release/hornbeam
	@$(call build,release,hornbeam_command)

run: build ## Run the command, with ARGS="select a page.html" or on an example page
	@build/release/hornbeam $(ARGS)

test: test-release test-sanitize lint ## Run every test and linter

test-%: test-packages ## Run the C++ tests of one preset: release, debug, sanitize, threads or aarch64
	@$(call build,$*,all)
	ctest --preset $* --parallel $(JOBS)

test-aarch64: build/aarch64-sysroot/ready

test-spark: python build/spark-venv/ready ## Check the Spark example, on the archives WARC if given
	@tools/install-packages spark
	PATH="$(CURDIR)/build/spark-venv/bin:$(CURDIR)/build/release:$$PATH" SPARK_LOCAL_IP=127.0.0.1 \
	  PYTHONPATH=$(CURDIR)/build/release/python python tests/spark/check.py $(WARC)

lint: test-packages $(VENV)/ready ## Run clang-format, clang-tidy, ruff and mypy
	tools/lint $(FILES)

format: test-packages $(VENV)/ready ## Format the C++ and Python sources
	tools/lint --format $(FILES)

bench: packages ## Time hornbeam beside its peers; see BENCH="--help"
	@tools/install-packages bench
	@$(call build,release,hornbeam_command hornbeam_bench)
	@build/release/hornbeam_bench $(BENCH)

fuzz: test-packages ## Run the fuzz targets FUZZ for FUZZ_SECONDS each
	@$(call build,fuzz,$(FUZZ:%=fuzz_%))
	for name in $(FUZZ); do mkdir -p build/fuzz/corpus/$$name && \
	  build/fuzz/fuzz_$$name -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/fuzz/ \
	    $$(test ! -f fuzz/$$name.dict || echo -dict=fuzz/$$name.dict) \
	    build/fuzz/corpus/$$name || exit; done

install: packages ## Install the command, libraries and headers under PREFIX
	cmake --preset release -B build/install -DBUILD_TESTING=OFF -DCMAKE_INSTALL_PREFIX=$(PREFIX)
	cmake --build build/install --parallel $(JOBS) --target install

clean: ## Remove all that was built
	rm -rf build dist

packages:
	@tools/install-packages build
	@tools/make-static-libraries build/static

test-packages: packages
	@tools/install-packages test

build/aarch64-sysroot/ready: tools/make-aarch64-sysroot
	@tools/install-packages aarch64
	tools/make-aarch64-sysroot $(@D)
	touch $@

$(VENV)/ready: tools/requirements.txt python/requirements.txt
build/spark-venv/ready: tests/spark/requirements.txt
$(VENV)/ready build/spark-venv/ready:
	tools/make-python-env $(@D) $^
	touch $@

include python/python.mk
