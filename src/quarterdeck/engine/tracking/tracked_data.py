"""Stand-ins for a state, a world and their mappings, which note whatever is read from them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields
from functools import cache, cached_property
from inspect import getmembers_static
from operator import attrgetter, methodcaller
from typing import Any, cast, get_origin, get_type_hints

from .memory import ABSENT, Fact, Memory

# Facts are compared by identity, so each is made only once.
attribute_at = cache(attrgetter)
_VALUES = methodcaller("values")


@cache
def _listing(mapping: Fact, part: Callable[[Any], Iterable[Any]]) -> Fact:
    return lambda view: tuple(part(mapping(view)))


class _TrackedMapping(Mapping[Any, Any]):
    """Reading one character of a roster depends on that character alone."""

    def __init__(self, memory: Memory, path: str) -> None:
        self._read, self._mapping = memory.read, attribute_at(path)
        self._keys, self._values = _listing(self._mapping, iter), _listing(self._mapping, _VALUES)

    def __getitem__(self, key: object) -> Any:
        if (value := self._read((self._mapping, key, True))) is ABSENT:
            raise KeyError(key)
        return value

    def get(self, key: object, default: Any = None) -> Any:
        return default if (value := self._read((self._mapping, key, True))) is ABSENT else value

    def __contains__(self, key: object) -> Any:
        return self._read((self._mapping, key, False))

    def __iter__(self) -> Iterator[Any]:
        return iter(self._key_list())

    def __reversed__(self) -> Iterator[Any]:
        return iter(self._key_list()[::-1])

    def __len__(self) -> int:
        return len(self._key_list())

    def _key_list(self) -> tuple[Any, ...]:
        return cast(tuple[Any, ...], self._read(self._keys))

    def values(self) -> Any:
        return self._read(self._values)

    def items(self) -> Any:
        return list(zip(self._read(self._keys), self._read(self._values), strict=True))


def tracked_attribute(path: str) -> Any:
    fact = attribute_at(path)
    return property(lambda self: self._read(fact))


@cache
def _tracked_class(plain: type, path: str, given: tuple[str, ...]) -> tuple[type, list[str]]:
    """Return a subclass of a frozen dataclass whose data is tracked, and its mappings' names."""
    declared = get_type_hints(plain)
    hints = {each.name: declared[each.name] for each in fields(plain) if each.name not in given}
    for name, member in getmembers_static(plain, lambda each: isinstance(each, cached_property)):
        hints[name] = get_type_hints(member.func).get("return")
    mappings = [name for name, hint in hints.items() if get_origin(hint) is Mapping]
    members = {name: tracked_attribute(f"{path}.{name}") for name in hints.keys() - mappings}
    # A copy, such as `replace` makes, is of the plain class. Slots make it use `__init__`.
    members["__new__"] = lambda _, *args, **kwargs: plain(*args, **kwargs)
    members["__slots__"], members["__eq__"] = (), object.__eq__
    return type(plain.__name__, (plain,), members), mappings


def tracked_dataclass(plain: type, path: str, memory: Memory, **given: object) -> Any:
    """Return a stand-in for the frozen dataclass at this path in a view, with some fields given."""
    kind, mappings = _tracked_class(plain, path, tuple(given))
    made: object = object.__new__(kind)
    vars(made).update({name: _TrackedMapping(memory, f"{path}.{name}") for name in mappings})
    vars(made).update(given, _read=memory.read)
    return made
