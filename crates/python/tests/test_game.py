import copy
import json
import pickle
import random

import pytest

import mitraille


def played(name, actions=None, bot="random"):
    game = mitraille.Game(name, seed=1)
    while not game.is_over and game.actions != actions:
        game.bot(bot)
    return game


def test_a_seed_gives_the_digest_that_it_gives_in_rust(scenario, command):
    assert (
        played(scenario).digest()
        == command("play", scenario, "--seed", "1", "--players", "random,random")["digest"]
    )


def test_an_option_its_order_and_its_action_do_the_same(scenario):
    game, luck = mitraille.Game(scenario, seed=1), random.Random(1)
    for _ in range(25):
        option = luck.choice(game.options())
        copies = [game.copy(), game.copy()]
        for each, action in zip([game, *copies], [option, option.order, option["action"]], strict=True):
            each.apply(action)
        assert [each.digest() for each in copies] == [game.digest()] * 2


def test_a_refusal_carries_its_rule_and_changes_nothing():
    game = mitraille.Game("crossroads", seed=1, language="fr")
    stale, before = game.options()[0], game.digest()
    with pytest.raises(mitraille.Refusal, match="c'est à French de décider") as caught:
        game.apply("detach", side=1)
    assert pickle.loads(pickle.dumps(caught.value)).rule == "activation.sequence"
    with pytest.raises(mitraille.InputError):
        game.apply("dance")
    with pytest.raises(mitraille.InputError):
        mitraille.Game("wagon-line").apply(stale)
    assert game.digest() == before
    game.apply("detach")
    with pytest.raises(mitraille.Refusal):
        game.apply(stale)


def test_a_piece_s_options_are_asked_for_by_its_name_or_its_number():
    game = played("crossroads", 2, "greedy")
    own = game.options("pskov")
    assert own and own == game.options(own[0].pieces[0]) != game.options()
    for unknown in ("Pskoff", -1):
        with pytest.raises(mitraille.InputError, match=f"`{unknown}` is not the name of one piece"):
            game.options(unknown)


def test_a_copy_a_pickle_and_a_save_go_on_as_the_game_does(scenario):
    game = played(scenario, 30)
    saved = mitraille.Game(json.loads(json.dumps(game.save())), seed=1)
    games = [game, copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)), saved]
    for each in games:
        for _ in range(20):
            each.bot("random")
    assert len({each.digest() for each in games}) == 1


def test_a_fork_and_a_drawing_keep_the_secrets():
    game = played("sierra-road", 30, "greedy")
    fork = game.fork(0, seed=2)
    assert fork.view(0) == game.view(0) and fork.view("umpire") != game.view("umpire")
    assert game._repr_svg_() == game.svg("spectator") != game.svg("umpire")
    with pytest.raises(mitraille.InputError, match="a fork keeps no scenario"):
        pickle.dumps(fork)


def test_a_seat_takes_a_stranger_s_requests():
    game = mitraille.Game("crossroads", seed=1)
    assert game.seat(0).call("apply", expect=0, action="detach").actions == 1
    game.undo(0)
    assert game.seat(0).call("status").actions == 2
    assert json.loads(game.seat(None).handle(b"\xff{"))["error"]["kind"] == "input"
    with pytest.raises(mitraille.Error, match="once the game is over"):
        game.seat(1).call("save")


def test_every_method_of_the_protocol_is_here():
    # Python has its own way to open and close a game, and to reach a seat.
    otherwise = {"start", "load", "close", "relay", "seats"}
    methods = set(mitraille.schema("results").required) - otherwise
    assert {it for it in methods if not hasattr(mitraille.Game, it) and not hasattr(mitraille, it)} == set()

    game = played("crossroads", 2)
    while not (own := [it for it in game.options() if it.verb == "move"]):
        game.bot()
    move, piece = own[0], own[0].pieces[0]
    to = move.tracks[0].path[-1].at
    assert move in game.options(piece) and game.check(move).tracks == move.tracks
    assert game.drag([piece], to).order == move.order == game.intend(piece, {"place": to})[0].order
    assert game.reach(piece) and game.preview(move) is None and not game.secrecy()
    closer = game.copy()
    closer.amend(
        "Pskov", pose={"at": [game.pieces()[4].pose.at[0], game.pieces()[4].pose.at[1] - 1732], "facing": 180}
    )
    shot = closer.situation("fire", "Pskov", "2nd Line")
    assert shot.odds == mitraille.odds(shot.file)
    game.copy().apply(game.suggest())
    assert 0 <= game.advise(effort=1)[0].win <= 1

    before = game.actions
    game.amend("Guard", strength=1)
    assert mitraille.Game(game.position()).units() == game.units()
    assert "umpire" in game.events(since=before)[0].text
    game.rewind(before)
    game.concede(0)
    assert (game.winner, game.side, game.options()) == (1, None, [])
