import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from distributed import Client, LocalCluster

import mitraille

RANDOM = ("random", "random")


def first_option(game):
    return game.options()[0]


def test_totals_are_those_of_the_command_line(command):
    totals = mitraille.simulate("crossroads", games=20, seed=3, players=("greedy", "random"), reports=True)
    expected = command("simulate", "crossroads", "--games", "20", "--seed", "3", "--players", "greedy,random")
    for key in ["games", "wins", "draws", "turns", "actions", "endings", "rules_used", "units"]:
        assert getattr(totals, key) == expected[key]
    assert [list(interval) for interval in totals.intervals] == expected["intervals"]
    assert [report["index"] for report in totals.reports] == list(range(20))


def test_a_comparison_is_that_of_the_command_line(command):
    comparison = mitraille.compare(
        "crossroads", "settings.breaking_point", [60, 10], games=30, seed=3, players=RANDOM
    )
    arguments = [
        "--vary",
        "settings.breaking_point=60,10",
        "--games",
        "30",
        "--seed",
        "3",
        "--players",
        "random,random",
    ]
    expected = command("compare", "crossroads", *arguments)["variants"]
    assert [(it.wins, list(it.difference)) for it in comparison.variants] == [
        (it["wins"], it["difference"]) for it in expected
    ]


def test_a_function_plays_alike_on_threads_and_on_processes():
    series = {"games": 4, "seed": 3, "players": (first_option, "random")}
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert mitraille.simulate("crossroads", executor=pool, **series) == mitraille.simulate(
            "crossroads", **series
        )


def test_a_function_s_mistake_is_raised_and_is_no_lost_game():
    for player, error in [
        (lambda _: 1 / 0, ZeroDivisionError),
        (lambda _: "done", mitraille.Refusal),
        (print, TypeError),
    ]:
        with pytest.raises(error):
            mitraille.simulate("crossroads", games=1000, players=(player, "random"))
    with pytest.raises(mitraille.InputError, match="greedy"):
        mitraille.simulate("crossroads", players=("gredy", "random"))


def test_a_function_is_given_no_secret():
    game = mitraille.Game("sierra-road", seed=1)
    while game.actions < 30:
        game.bot()
    seen = []

    def spy(fork):
        seen.append(fork.view("umpire"))
        raise InterruptedError

    with pytest.raises(InterruptedError):
        mitraille.simulate(game, games=1, players=(spy, spy))
    assert seen[0] != game.view("umpire")


def test_progress_is_shown_if_it_is_wanted(capsys):
    for progress in (None, True):
        mitraille.simulate("crossroads", games=2, players=RANDOM, progress=progress)
        assert ("0/2" in capsys.readouterr().err) == bool(progress)


def test_ctrl_c_stops_it():
    # A shell's background job inherits Ctrl-C as ignored, and Python would leave it so.
    script = (
        "import mitraille, signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "mitraille.simulate('crossroads', games=10**9, progress=True)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as process:
        process.stderr.read(1)
        time.sleep(0.5)
        process.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in process.communicate(timeout=60)[1]


def test_a_cluster_that_loses_a_worker_gives_the_same_wins():
    series = {"games": int(os.environ.get("MITRAILLE_GAMES", "150")), "seed": 3, "players": RANDOM}
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        victim, done_by_then = next(iter(client.run(os.getpid).values())), []

        def kill_once_it_is_at_work():
            while not (
                done := cluster.scheduler.n_tasks
                and any(it.has_what for it in cluster.scheduler.workers.values())
            ):
                time.sleep(0.001)
            os.kill(victim, signal.SIGKILL)
            done_by_then.append(done)

        threading.Thread(target=kill_once_it_is_at_work, daemon=True).start()
        totals = mitraille.simulate("crossroads", executor=client.get_executor(), **series)
        assert done_by_then and victim not in client.run(os.getpid).values()
    assert totals == mitraille.simulate("crossroads", **series)
