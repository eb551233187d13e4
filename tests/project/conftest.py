import runpy

import pytest
from support import REPOSITORY


@pytest.fixture(scope="session")
def script():
    """Gives what a file in scripts/ defines, by name."""
    return lambda name: runpy.run_path(str(REPOSITORY / "scripts" / f"{name}.py"))
