"""The rulings that groups play differently."""

from dataclasses import dataclass

from quarterdeck.engine.fields import Number
from quarterdeck.engine.options import option


@dataclass(frozen=True)
class Options:
    hero_points: int = option(
        Number("hero_points", "Hero Points to start with", 0, 5, 1, rare=True)
    )
