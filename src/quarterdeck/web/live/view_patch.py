"""Writes the difference between two of a seat's views as a JSON Patch (RFC 6902)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pydantic_core import to_json

from quarterdeck.engine.core.log import PAGE
from quarterdeck.engine.core.offers import Offer
from quarterdeck.engine.runtime.api_models import TableView, offers_as_json
from quarterdeck.store.json_changes import changes_between

# These members of a view are small, so each is replaced whole.
_SMALL = ("revision", "name", "language", "seats", "awaited", "withheld", "notes")


def view_patch(old: TableView, new: TableView) -> bytes:
    """The newer view's log may leave out the lines that the older has."""
    changed = (name for name in _SMALL if getattr(old, name) != getattr(new, name))
    steps = [_step("replace", [name], to_json(getattr(new, name))) for name in changed]
    steps += _in_state(old.state, new.state)
    steps += _in_offers(old.offers, new.offers)
    steps += [_step("remove", ["log", 0])] * (len(old.log) + len(new.log) - PAGE)
    steps += [_step("add", ["log", "-"], to_json(line)) for line in new.log]
    return b"[%b]" % b",".join(steps)


def _in_state(old: dict[str, Any], new: dict[str, Any]) -> Iterator[bytes]:
    for path, *value in changes_between(old, new):
        if not value:
            yield _step("remove", ["state", *path])
        else:
            is_in_a_list = path and isinstance(path[-1], int)
            yield _step("replace" if is_in_a_list else "add", ["state", *path], to_json(value[0]))


def _in_offers(old: Sequence[Offer], new: Sequence[Offer]) -> Iterable[bytes]:
    """An offer that hasn't changed is the very same object."""
    had, has = set(map(id, old)), set(map(id, new))
    if [id(each) for each in old if id(each) in has] != [id(e) for e in new if id(e) in had]:
        return [_step("replace", ["offers"], offers_as_json(new))]
    gone = [place for place, each in enumerate(old) if id(each) not in has]
    come = [place for place, each in enumerate(new) if id(each) not in had]
    return [
        *(_step("remove", ["offers", place]) for place in reversed(gone)),
        *(_step("add", ["offers", place], new[place].json) for place in come),
    ]


def _step(op: str, path: Iterable[str | int], value: bytes = b"") -> bytes:
    pointer = "".join([f"/{str(each).replace('~', '~0').replace('/', '~1')}" for each in path])
    start = b'{"op":"%b","path":%b' % (op.encode(), to_json(pointer))
    return b'%b,"value":%b}' % (start, value) if value else start + b"}"
