"""What easy, even and deadly mean, and the search for the number that makes a fight so."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .forecast import Forecast

# The most fights that a search plays with any one value, in each of its passes.
_PASSES = (16, 64, 200)
_STEP = 16


class Level(NamedTuple):
    """A word for a fight's difficulty, and the party's chances to win that it covers."""

    id: str
    low: float
    high: float

    def distance(self, chance: float) -> float:
        return max(self.low - chance, chance - self.high, 0.0)


EASY = Level("easy", 0.9, 1.0)
EVEN = Level("even", 0.35, 0.65)
DEADLY = Level("deadly", 0.0, 0.2)
LEVELS = (EASY, EVEN, DEADLY)
# The search looks for the hardest easy fight, the most even one, and the mildest deadly one.
_AIMS = {EASY: EASY.low, EVEN: 0.5, DEADLY: DEADLY.high}


@dataclass(frozen=True)
class Suggestion:
    """The value that best suits a level. If it doesn't `fit`, no value does, and it is nearest."""

    level: str
    value: int
    fits: bool
    found: Forecast


# Carries a value's forecast on to this many runs.
Player = Callable[[int, Forecast, int], Forecast]


def level_of(found: Forecast) -> Level | None:
    """Return the level that a forecast's whole margin lies in, if there is one."""
    return next((e for e in LEVELS if not any(map(e.distance, found.interval))), None)


def suggest(
    values: Sequence[int], play: Player, most_runs: int
) -> Iterator[tuple[Suggestion, ...]]:
    """Yield better and better suggestions. `values` go from the easiest to the hardest."""
    search, suggestions = _Search(values, play), dict[Level, Suggestion]()
    for runs in dict.fromkeys(min(each, most_runs) for each in _PASSES):
        for level in LEVELS:
            for best in search.best_for(level, runs):
                suggestions |= {level: best} if best else {}
                yield tuple(suggestions.values())


class _Search:
    """A bisection that plays each value only until it is clear which side of the aim it is on."""

    def __init__(self, values: Sequence[int], play: Player) -> None:
        self.values, self.play = values, play
        self.found = dict.fromkeys(values, Forecast())

    def best_for(self, level: Level, runs: int) -> Iterator[Suggestion | None]:
        """Yield None after each batch of fights, and then the suggestion."""
        aim, low, high = _AIMS[level], 0, len(self.values)
        while low < high:
            middle = (low + high) // 2
            yield from self._play(self.values[middle], runs, until_clear_of=aim)
            chance = self.found[self.values[middle]].chance
            is_too_easy = chance > aim or (level is EASY and chance == aim)
            low, high = (middle + 1, high) if is_too_easy else (low, middle)

        def badness(value: int) -> tuple[float, float]:
            chance = self.found[value].chance
            return level.distance(chance), abs(chance - aim)

        # More fights can change which of the two neighbours is better.
        pair = self.values[max(0, low - 1) : low + 1]
        while self.found[best := min(pair, key=badness)].runs < runs:
            yield from self._play(best, runs)
        found = self.found[best]
        yield Suggestion(level.id, best, not level.distance(found.chance), found)

    def _play(self, value: int, runs: int, until_clear_of: float | None = None) -> Iterator[None]:
        while (found := self.found[value]).runs < runs:
            low, high = found.interval
            if until_clear_of is not None and not low <= until_clear_of <= high:
                return
            self.found[value] = self.play(value, found, min(runs, found.runs + _STEP))
            yield None
