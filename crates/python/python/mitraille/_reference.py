"""What is built in, and army lists."""

from typing import Any

from . import _native
from ._errors import result_of
from ._files import File, both, request
from ._records import Record, loads


def _call(method: str, language: str, **params: object) -> Any:
    return result_of(_native.handle(request(method, params, language)))


def rulesets(*, language: str = "en") -> list[Record]:
    """Each ruleset, with its procedures and samples."""
    return list(_call("rulesets", language))


def rules(ruleset: str, *, language: str = "en") -> list[Record]:
    """A ruleset's catalogue."""
    return list(_call("rules", language, ruleset=ruleset))


def sample(name: str) -> Record:
    """A sample's contents, to change and to use as a file."""
    return Record(_call("sample", "en", name=name).file)


def settings(ruleset: str, *, language: str = "en") -> str:
    """A ruleset's optional rules and house tables, as commented TOML."""
    return str(_call("settings", language, ruleset=ruleset))


def schemas() -> list[str]:
    """The names of the JSON Schemas."""
    return list(_call("schemas", "en"))


def schema(name: str, *, language: str = "en") -> Record:
    """The JSON Schema of that name."""
    return Record(_call("schema", language, name=name))


def army(file: File, settings: File | None = None, *, language: str = "en") -> Record:
    """An army's total, and every rule that it breaks."""
    return Record(loads(_native.army(both(file, settings), language)))
