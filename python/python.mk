# The Python package and the distributions. The Makefile includes this.

PYTHON := $(CURDIR)/$(VENV)/bin/python
IN_TREE := PYTHONPATH=$(CURDIR)/build/release/python PATH="$(CURDIR)/build/release:$$PATH"

.PHONY: python test-python stubs dist check-dist
test: test-python
bench: python

python: packages $(VENV)/ready ## Build the Python package in build/release/python
	@cmake --preset release --log-level=WARNING -DHORNBEAM_BUILD_PYTHON=ON \
	  -DPython_EXECUTABLE=$(PYTHON) >&2
	@$(call build,release,hornbeam_python hornbeam_command)

test-python: test-packages python ## Test the Python package and the docs; PYTEST="-k name" picks some
	@$(call build,release,hornbeam_shared)
	$(IN_TREE) $(PYTHON) -m pytest -q $(PYTEST)

stubs: python ## Write the package's .pyi files from the extension
	$(IN_TREE) $(PYTHON) tools/generate_stubs.py python/hornbeam

dist: $(VENV)/ready ## Build the sdist, the wheel and the .deb in dist/
	@tools/install-packages build dist
	tools/make-dist

check-dist: dist ## Install and use each package, outside the checkout
	tests/package/check
