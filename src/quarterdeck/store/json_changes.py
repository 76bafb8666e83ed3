"""Finds and applies the changes between two JSON values, so that only changes need be stored.

A change is `[path, value]`, which sets a value, or `[path]`, which removes one. A path lists keys
and indexes. The order of an object's keys is preserved, because games depend on it.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Any

from pydantic_core import to_json

Change = list[Any]
# The length of the path to a character, such as ["world", "heroes", "ennio"].
_CHARACTER_DEPTH = 3


def changes_between(old: Any, new: Any, path: Sequence[str | int] = ()) -> Iterator[Change]:
    alike = isinstance(old, dict) and isinstance(new, dict) and _keeps_order(old, new)
    # Near the root, comparing part by part takes less memory than serializing the whole value.
    if old is new or (not (alike and len(path) < _CHARACTER_DEPTH) and _same(old, new)):
        return
    if alike:
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key not in old:
                yield [[*path, key], value]
            elif old[key] is not value:
                yield from changes_between(old[key], value, (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from changes_between(before, after, (*path, index))
    else:
        yield [list(path), new]


def changed(old: Any, changes: Iterable[Change]) -> Any:
    """Returns a copy of `old` with the changes applied. The two share any unchanged parts."""
    for path, *value in changes:
        old = _with(old, path, value)
    return old


def _with(old: Any, path: Sequence[Any], value: Sequence[Any]) -> Any:
    if not path:
        return value[0]
    new, (key, *rest) = copy(old), path
    if rest:
        new[key] = _with(old[key], rest, value)
    elif value:
        new[key] = value[0]
    else:
        del new[key]
    return new


def _same(old: Any, new: Any) -> bool:
    """Compares two values as JSON, since `==` takes 1 for True and ignores the order of keys."""
    return bool(old == new) and to_json(old) == to_json(new)


def _keeps_order(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Whether removing keys from `old`, and adding others at the end, gives the order of `new`."""
    kept = [key for key in old if key in new]
    return kept == list(new)[: len(kept)]
