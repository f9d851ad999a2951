import json
import os
import subprocess
from pathlib import Path

import pytest

BINARY = os.environ.get("MITRAILLE", Path(__file__).parents[3] / "target/debug/mitraille")


@pytest.fixture
def command():
    """What the command line gives, from Rust."""
    return lambda *arguments: json.loads(subprocess.check_output([BINARY, *arguments, "--json"]))


@pytest.fixture(params=["wagon-line", "crossroads", "sunken-lane", "village-assault", "sierra-road"])
def scenario(request):
    """One of each ruleset."""
    return request.param
