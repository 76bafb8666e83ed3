"""Quicker tools for frozen dataclasses, which a fight copies and reads on every move."""

import dataclasses
import functools
from typing import TYPE_CHECKING, Any

__all__ = ["cached_property", "replace"]


class _FieldCounts(dict[type[Any], int]):
    """How many fields each dataclass has, or 0 if only its `__init__` can make a copy."""

    def __missing__(self, kind: type[Any]) -> int:
        needs_init = hasattr(kind, "__post_init__") or "__slots__" in vars(kind)
        return self.setdefault(kind, 0 if needs_init else len(dataclasses.fields(kind)))


if TYPE_CHECKING:
    # The type checker knows the standard ones, and checks the names and types of the changes.
    from dataclasses import replace
    from functools import cached_property
else:
    _FIELD_COUNTS, _new, _set = _FieldCounts(), object.__new__, object.__setattr__

    def replace(old, /, **changes):
        """Do what `dataclasses.replace` does, but copy the attributes and skip `__init__`."""
        kind = type(old)
        if not (count := _FIELD_COUNTS[kind]):
            return dataclasses.replace(old, **changes)
        # Python reads attributes faster from a new dictionary than from one made by `copy`.
        values = {**old.__dict__, **changes}
        # The fields come first. What follows is a cached property, which may not hold any longer.
        while len(values) > count:
            if (name := values.popitem()[0]) in changes:
                raise TypeError(f"{kind.__name__} has no field {name!r}.")
        _set(new := _new(kind), "__dict__", values)
        return new

    class cached_property(functools.cached_property):  # noqa: N801
        """The standard `cached_property`, without the lock that it takes in Python 3.11."""

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self.attrname] = self.func(instance)
            return value
