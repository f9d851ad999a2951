import json
import os
import subprocess
from pathlib import Path

import pytest

BINARY = os.environ.get("MITRAILLE", Path(__file__).parents[3] / "target/debug/mitraille")
SLOW = ["sunken-lane"] if "MITRAILLE_THOROUGH" in os.environ else []


@pytest.fixture
def command():
    """What the command line gives, from Rust."""
    return lambda *arguments: json.loads(subprocess.check_output([BINARY, *arguments, "--json"]))


@pytest.fixture(params=["wagon-line", "crossroads", "village-assault", "sierra-road", *SLOW])
def scenario(request):
    """One of each ruleset."""
    return request.param
