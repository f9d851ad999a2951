"""Files, seeds and requests, as the engine takes them."""

import operator
import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

from ._records import dumps

File: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
"""A sample's name, a path, a file's text, or its contents as a dict."""

Given: TypeAlias = str | tuple[str, bytes]


def given(file: File) -> Given:
    if isinstance(file, os.PathLike) or (isinstance(file, str) and _is_a_path(file)):
        return os.fsdecode(file), Path(file).expanduser().read_bytes()
    return dumps(file)


def _is_a_path(text: str) -> bool:
    """A sample's name has no dot or slash, and a file's text has an `=` or a brace."""
    return os.path.isfile(text) or (not {*"={\n"} & {*text} and bool({*"./\\"} & {*text}))


def both(file: File, settings: File | None) -> tuple[Given, Given | None]:
    return given(file), None if settings is None else given(settings)


def seed_of(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(53)
    if not 0 <= operator.index(seed) < 2**64:
        raise ValueError(f"expected a seed from 0 to 2**64 - 1, found {seed}")
    return operator.index(seed)


def request(method: str, params: Mapping[str, object], language: str) -> str:
    """A parameter that is None is left out."""
    params = {key: value for key, value in params.items() if value is not None}
    return dumps({"version": 1, "id": 0, "method": method, "language": language, "params": params})
