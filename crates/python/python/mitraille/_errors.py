"""What the protocol rejects is raised."""

from typing import Any

from ._records import Record, loads


class Error(Exception):
    """A request that has no result. It has changed nothing."""

    def __init__(self, details: Record) -> None:
        super().__init__(details)
        self.details = details
        self.text: str = details.text

    def __str__(self) -> str:
        return self.text


class Refusal(Error):
    """The rules forbid it: `rule` is the one that does, and `basis` where that comes from."""

    def __init__(self, details: Record) -> None:
        super().__init__(details)
        self.rule: str = details.rule
        self.basis: str = details.basis
        self.data: Record = details.get("data", Record())

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]"


class InputError(Error, ValueError):
    """A file, a name or an order makes no sense. Each of its `problems` says where."""

    def __init__(self, details: Record) -> None:
        super().__init__(details)
        self.problems: list[Record] = details.problems


class DiceError(Error, ValueError):
    """The faces do not fit the rolls. If there were too few, `needed` is what to roll next."""

    def __init__(self, details: Record) -> None:
        super().__init__(details)
        self.needed: Record | None = details.needed


def _of(rejection: Record) -> Error:
    if "refusal" in rejection:
        return Refusal(rejection.refusal)
    return {"input": InputError, "dice": DiceError}.get(rejection.error.kind, Error)(rejection.error)


def of_json(rejection: str) -> Error:
    return _of(loads(rejection))


def result_of(response: str) -> Any:
    answer: Record = loads(response)
    if "result" not in answer:
        raise _of(answer)
    return answer.result
