"""Stand-ins for a state, a world and their mappings, which note whatever is read from them."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cache, cached_property
from inspect import getmembers_static
from operator import attrgetter
from typing import Any, get_origin, get_type_hints

from .memory import ABSENT, KEYS, PRESENCE, VALUE, VALUES, Call, Fact, Memory

# Facts are compared by identity, so each is made only once.
attribute_at = cache(attrgetter)


class TrackedMapping(Mapping[Any, Any]):
    """Reading one character of a roster depends on that character alone."""

    def __init__(self, memory: Memory, mapping: Fact | Call) -> None:
        self._read, self._mapping = memory.read, mapping
        self._keys, self._values = (mapping, KEYS, None), (mapping, VALUES, None)

    def __getitem__(self, key: object) -> Any:
        if (value := self._read((self._mapping, VALUE, key))) is ABSENT:
            raise KeyError(key)
        return value

    def get(self, key: object, default: Any = None) -> Any:
        return default if (value := self._read((self._mapping, VALUE, key))) is ABSENT else value

    def __contains__(self, key: object) -> Any:
        return self._read((self._mapping, PRESENCE, key))

    def __iter__(self) -> Iterator[Any]:
        return iter(self._key_list())

    def __reversed__(self) -> Iterator[Any]:
        return iter(self._key_list()[::-1])

    def __len__(self) -> int:
        return len(self._read(self._keys))

    def _key_list(self) -> tuple[Any, ...]:
        keys: tuple[Any, ...] = self._read(self._keys)
        return keys

    def values(self) -> Any:
        return self._read(self._values)

    def items(self) -> Any:
        return list(zip(self._read(self._keys), self._read(self._values), strict=True))


def tracked_attribute(path: str) -> Any:
    fact = attribute_at(path)

    def read(self: Any) -> Any:
        memory = self.memory
        answer = memory.reads[fact] = memory.answers[fact]
        return answer

    return property(read)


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
    for name in mappings:
        vars(made)[name] = TrackedMapping(memory, attribute_at(f"{path}.{name}"))
    vars(made).update(given, memory=memory)
    return made
