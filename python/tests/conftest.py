from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def checkout():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def corpus(checkout):
    folder = checkout.parent / "shared" / "corpus"
    if not folder.is_dir():
        pytest.skip("../shared is missing")
    return folder
