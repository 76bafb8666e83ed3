"""Quarterdeck as a library. What `__all__` names is public; every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from quarterdeck.dice.raises import best_raises
from quarterdeck.dice.rolling import roll
from quarterdeck.errors import QuarterdeckError

if TYPE_CHECKING:
    from quarterdeck.dice.odds import odds
    from quarterdeck.engine.table import Table

__all__ = ["QuarterdeckError", "Table", "best_raises", "odds", "roll"]

# These bring in heavy libraries, which a plain roll shouldn't wait for.
_ON_DEMAND = {"Table": "quarterdeck.engine.table", "odds": "quarterdeck.dice.odds"}


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module 'quarterdeck' has no attribute {name!r}")
    return getattr(import_module(_ON_DEMAND[name]), name)
