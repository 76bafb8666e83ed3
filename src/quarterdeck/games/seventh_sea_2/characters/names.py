"""Giving Heroes distinct names at the table, when their short names are the same."""

from collections import Counter

from quarterdeck.sdk import joined
from ..world import Play


def assign_aliases(play: Play) -> None:
    """Give Heroes who share a short name their full names as aliases, numbered if those match."""
    heroes = play.world.heroes
    short = Counter(hero.sheet.short_name for hero in heroes.values())
    taken = {name for name, bearers in short.items() if bearers == 1}
    for id, hero in heroes.items():
        alias = ""
        if short[hero.sheet.short_name] > 1:
            alias, number = hero.sheet.name, 1
            while alias in taken:
                number += 1
                alias = joined((hero.sheet.name, number))
            taken.add(alias)
        play.amend_character(id, alias=alias)
