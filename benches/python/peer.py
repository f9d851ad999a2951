"""What the peers' scripts share: timing one job, and reporting it to `ratios`."""

import json
import sys
import time
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from icepool import Die


class Report(NamedTuple):
    """The time of one operation, and an answer to compare with mitraille's."""

    ns: float
    answer: object


def time_odds(solve: Callable[[], Die[Any]]) -> Report:
    """Time a single call, since a second would find icepool's caches warm."""
    start = time.perf_counter_ns()
    die = solve()
    ns = time.perf_counter_ns() - start
    total = die.denominator()
    return Report(ns, [(end, str(Fraction(ways, total))) for end, ways in die.items()])


def main(jobs: Mapping[str, Callable[[], Report]]) -> None:
    """Run the job named on the command line, and print its report as JSON."""
    print(json.dumps(jobs[sys.argv[1]]()._asdict()))
