import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def stored(workspace):
    """A copy of the stored quiz, with its problems, its record and what was collected."""
    shutil.copytree(Path(__file__).with_name("files"), workspace, dirs_exist_ok=True)
