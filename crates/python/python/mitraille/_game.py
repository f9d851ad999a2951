"""A battle, with the protocol's methods."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, TypeAlias

from ._errors import result_of
from ._files import File, both, request, seed_of
from ._native import Option, Table
from ._records import Record, dumps, loads
from ._situations import Odds

Action: TypeAlias = Option | str | Mapping[str, Any]
"""An option, an order in words, or an action as the protocol has it."""
Viewer: TypeAlias = int | Literal["spectator", "umpire"]
Piece: TypeAlias = int | str


class Game:
    """A battle, from a scenario or a save.

    An action is taken for the side that must decide, unless a `side` is given.
    What is shown is what a spectator sees, unless a `viewer` is given.
    """

    def __init__(
        self, file: File, settings: File | None = None, *, seed: int | None = None, language: str = "en"
    ) -> None:
        self.seed = seed_of(seed)
        self.language = language
        self._table = Table(both(file, settings), self.seed, language, None)

    @classmethod
    def _of(cls, table: Table, seed: int, language: str) -> Game:
        game = cls.__new__(cls)
        game._table, game.seed, game.language = table, seed, language
        return game

    def call(self, method: str, /, **params: object) -> Any:
        """Any method of the protocol that takes a `game`."""
        return result_of(self._table.handle(request(method, {**params, "game": 1}, self.language)))

    def _as_side(self, method: str, side: int | None, **params: object) -> Any:
        return self.call(method, side=(self.side or 0) if side is None else side, **params)

    @cached_property
    def about(self) -> Record:
        """Its `ruleset`, `title`, `briefing`, `names`, and `warnings` for the scenario's author."""
        return Record(loads(self._table.about()))

    @property
    def side(self) -> int | None:
        """The side that must decide; None once it is over."""
        return self._table.side()

    @property
    def is_over(self) -> bool:
        return self._table.side() is None

    @property
    def winner(self) -> int | None:
        """None for a draw, and while it goes on."""
        return self.status().get("winner")

    @property
    def actions(self) -> int:
        """How many have been taken."""
        return self._table.actions()

    def status(self) -> Record:
        """Who must decide what, or how it ended."""
        return Record(self.call("status"))

    def options(self, piece: Piece | None = None) -> list[Option]:
        """Every kind of legal action for the side that must decide, or for one of its pieces."""
        return self._table.options(False, piece)

    def shortlist(self) -> list[Option]:
        """The first few of those, which the built-in bots choose from. They are far quicker to find."""
        return self._table.options(True, None)

    def apply(self, action: Action, *, side: int | None = None, dice: Sequence[int] | None = None) -> None:
        """Takes an action, with the game's dice or with real ones."""
        if isinstance(action, Option) and side is None and dice is None:
            self._table.take(action)
        else:
            self._as_side("apply", side, expect=self.actions, action=plain(action), dice=dice)

    def check(self, action: Action, *, side: int | None = None) -> Record:
        """What a legal action costs, whom it moves, and the `fights` that it brings, each with its `odds`."""
        return _with_odds(self._as_side("check", side, action=plain(action)))

    def preview(self, action: Action, *, side: int | None = None) -> Odds | None:
        """The odds of an action, if it resolves a situation."""
        report = self._as_side("preview", side, action=plain(action))
        return None if report is None else Odds(report)

    def drag(
        self,
        pieces: Sequence[Piece],
        to: Sequence[int],
        facing: int | None = None,
        *,
        side: int | None = None,
    ) -> Record:
        """The legal `action` that brings the first piece nearest `to` a place in the scene. It is not taken."""
        return _with_odds(self._as_side("drag", side, pieces=pieces, to=to, facing=facing))

    def reach(self, piece: Piece, *, side: int | None = None) -> list[Record]:
        """Where a drag can put a piece, as shapes."""
        return list(self._as_side("reach", side, unit=piece))

    def intend(self, piece: Piece, at: Mapping[str, Any], *, side: int | None = None) -> list[Record]:
        """What pointing a piece `at` `{"place": [x, y]}` or `{"unit": 3}` may mean, legal or not."""
        return list(self._as_side("intend", side, unit=piece, at=at))

    def undo(self, side: int | None = None) -> None:
        """Takes back that side's last action, if it rolled no dice and could show no secret."""
        self._as_side("undo", side, expect=self.actions)

    def concede(self, side: int | None = None) -> None:
        self._as_side("concede", side, expect=self.actions)

    def bot(self, bot: str = "greedy", *, seed: int | None = None) -> None:
        """Lets `random`, `greedy`, `search` or `search:EFFORT` take one action. Its seed is the game's by default."""
        self.call("bot", expect=self.actions, bot=bot, seed=self._bot_seed(seed))

    def suggest(self, bot: str = "greedy", *, seed: int | None = None) -> Record | None:
        """The `action` that it would take."""
        choice: Record | None = self.call("suggest", expect=self.actions, bot=bot, seed=self._bot_seed(seed))
        return choice

    def advise(self, *, seed: int | None = None, effort: int | None = None) -> list[Record]:
        """The best actions for the side that must decide, each with how often it would `win`."""
        return list(self._as_side("advise", None, seed=self._bot_seed(seed), effort=effort).advice)

    def _bot_seed(self, seed: int | None) -> str:
        return str(self.seed if seed is None else seed_of(seed))

    def pieces(self, viewer: Viewer = "spectator") -> list[Record]:
        return list(self.call("pieces", viewer=viewer))

    def units(self, viewer: Viewer = "spectator") -> list[Record]:
        """How each unit has fared."""
        return list(self.call("units", viewer=viewer))

    def score(self, viewer: Viewer = "spectator") -> Record:
        return Record(self.call("score", viewer=viewer))

    def view(self, viewer: Viewer = "spectator") -> Record:
        """All that the viewer knows, in the ruleset's own terms."""
        return Record(self.call("view", viewer=viewer))

    def scene(self, viewer: Viewer = "spectator") -> Record:
        """The same, as shapes and labels."""
        return Record(self.call("scene", viewer=viewer))

    def svg(self, viewer: Viewer = "spectator") -> str:
        return str(self.call("svg", viewer=viewer))

    def events(self, viewer: Viewer = "spectator", since: int = 0) -> list[Record]:
        return list(self.call("events", viewer=viewer, since=since))

    def range(self, piece: Piece, viewer: Viewer = "spectator") -> Record | None:
        """The ground within its range and its arc, as a shape."""
        shape: Record | None = self.call("range", viewer=viewer, piece=piece)
        return shape

    def situation(
        self, combat: Literal["fire", "melee"], attacker: Piece, defender: Piece, viewer: Viewer = "spectator"
    ) -> Record:
        """The situation that two units would be in, as a `file`, and its `odds`."""
        found = self.call("situation", viewer=viewer, combat=combat, pieces=[attacker, defender])
        return Record(found, odds=Odds(found.odds))

    def secrecy(self) -> bool:
        """Whether either side may have a secret."""
        return bool(self.call("secrecy"))

    def rules(self) -> list[Record]:
        """Its catalogue, with the figures that it is played by."""
        return list(self.call("rules"))

    def amend(self, piece: Piece | None = None, *, points: int | None = None, **changes: object) -> None:
        """As the umpire, sets a piece's `pose`, `strength`, `condition`, `formation`, `order` or `present`."""
        self.call("amend", expect=self.actions, piece=piece, set=changes or None, points=points)

    def words(self, piece: Piece) -> list[Record]:
        """The words that `amend` takes for it."""
        return list(self.call("words", piece=piece))

    def rewind(self, to: int) -> None:
        """Goes back to when `actions` was `to`, past dice and secrets."""
        self.call("rewind", expect=self.actions, to=to)

    def position(self) -> Record:
        """The table as it stands, secrets included, as a scenario."""
        return Record(self.call("position"))

    def save(self, *, position_only: bool = False) -> Record:
        """The whole game, secrets included, for `json.dump`. `Game` opens it again."""
        return Record(self.call("save", position_only=position_only))

    def digest(self) -> str:
        """A hash of the state, which is the same in every language."""
        return str(self.call("digest"))

    def seat(self, side: int | None) -> Seat:
        """The protocol for one player, or with None for a spectator."""
        return Seat(self._table, side)

    def copy(self) -> Game:
        """A game of its own, with the same secrets and the same dice to come."""
        return self._of(self._table.copy(), self.seed, self.language)

    def reseed(self, seed: int) -> None:
        """Takes its dice from `seed` from now on. Its save still replays."""
        self.seed = seed_of(seed)
        self._table.reseed(self.seed)

    def fork(self, viewer: Viewer | None = None, *, seed: int | None = None) -> Game:
        """A game that looks the same to `viewer`, by default the side that must decide, with the secrets guessed.

        It has dice of its own. It keeps no scenario, which would tell the secrets, and so cannot be saved or pickled.
        """
        viewer, seed = (self.side if viewer is None else viewer), seed_of(seed)
        table = self._table.fork(dumps("spectator" if viewer is None else viewer), seed)
        return self._of(table, seed, self.language)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str, int, str], Game], tuple[str, int, str]]:
        return _unpickled, (dumps(self.save()), self.seed, self.language)

    def __repr__(self) -> str:
        return f"<Game {self.about.title or self.about.ruleset}: {self.status().text}>"

    def _repr_svg_(self) -> str:
        return self.svg()


class Seat:
    """One seat at a game. A stranger's requests can be handed to it as they come: it tells no secret."""

    def __init__(self, table: Table, side: int | None) -> None:
        self._table, self.side = table, side

    def handle(self, request: str | bytes) -> str:
        """The response to a request, both in JSON."""
        text = request.encode(errors="replace") if isinstance(request, str) else request
        return self._table.handle_at_seat(self.side, text)

    def call(self, method: str, /, *, language: str = "en", **params: object) -> Any:
        return result_of(self.handle(request(method, params, language)))


def plain(action: Action) -> object:
    """As the protocol takes it. What `drag`, `suggest` and `advise` give has its action inside."""
    if isinstance(action, Option) or (
        isinstance(action, Mapping) and isinstance(action.get("action"), Mapping)
    ):
        return action["action"]
    return action


def _with_odds(cost: Record) -> Record:
    return Record(cost, fights=[Record(fight, odds=fight.odds and Odds(fight.odds)) for fight in cost.fights])


def _unpickled(save: str, seed: int, language: str) -> Game:
    return Game(save, seed=seed, language=language)
