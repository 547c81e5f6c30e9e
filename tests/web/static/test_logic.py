"""The unit tests of the page's logic, which are in JavaScript. `npm test` runs them by themselves."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser import do_without


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name)
def test_the_pages_logic(file):
    node = shutil.which("node") or do_without("the tests of the page's logic need Node.js")
    result = subprocess.run([node, file], capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
