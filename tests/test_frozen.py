"""The quick `replace` and `cached_property` do what the standard ones do."""

from dataclasses import FrozenInstanceError, dataclass

import pytest

from quarterdeck.engine.core.fields import Number
from quarterdeck.frozen import cached_property, replace


@dataclass(frozen=True)
class Purse:
    gold: int
    silver: int = 0

    @cached_property
    def worth(self):
        return 10 * self.gold + self.silver


def test_a_copy_has_its_changes_and_forgets_what_the_original_had_cached():
    purse = Purse(1, 2)
    assert purse.worth == 12
    richer = replace(purse, gold=3)
    assert (richer, hash(richer), richer.worth) == (Purse(3, 2), hash(Purse(3, 2)), 32)
    assert (purse, purse.worth) == (Purse(1, 2), 12)
    with pytest.raises(FrozenInstanceError):
        richer.gold = 4


@pytest.mark.parametrize("name", ["copper", "worth"])
def test_only_a_field_can_be_changed(name):
    with pytest.raises(TypeError):
        replace(Purse(1), **{name: 1})


def test_a_class_that_checks_itself_is_checked_again():
    assert replace(Number("gold", "Gold", 0, 9, 7), high=5).default == 5
