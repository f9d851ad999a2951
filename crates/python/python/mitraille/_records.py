"""The engine's JSON, as Python."""

import json
from collections.abc import Callable, Mapping
from typing import Any


class Record(dict[str, Any]):
    """A dict whose keys can also be read as attributes."""

    __slots__ = ()

    def __getattr__(self, key: str) -> Any:
        try:
            return self[key]
        except KeyError:
            raise AttributeError(f"there is no {key!r}, but there are {list(self)}") from None

    def __dir__(self) -> list[str]:
        return [*self, *super().__dir__()]


def _plain(value: object) -> object:
    """Other mappings, sets and ranges, and the numbers and arrays of NumPy."""
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, set | frozenset | range):
        return sorted(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"the engine cannot take {value!r}: give text, numbers, lists and dicts")


loads: Callable[[str], Any] = json.JSONDecoder(object_hook=Record).decode
dumps: Callable[[object], str] = json.JSONEncoder(default=_plain, allow_nan=False).encode
