from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def project() -> Path:
    """The root of the checkout, or of the unpacked sdist."""
    return Path(__file__).parents[2]
