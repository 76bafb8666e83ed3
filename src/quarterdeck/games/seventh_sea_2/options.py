"""The edition, and the rulings that groups play differently."""

from dataclasses import dataclass

from quarterdeck.engine.fields import Choice, Number, Option, Toggle
from quarterdeck.engine.options import option

_EDITIONS = (
    Option(
        "quickstart", "Quickstart", "The free preview rules, with their Brute fights and duels."
    ),
    Option("core", "Published game", "The core rulebook's Skills, Sequences and Maneuvers."),
)
_QUICKSTART, _CORE = {"edition": "quickstart"}, {"edition": "core"}


@dataclass(frozen=True)
class Options:
    edition: str = option(Choice("edition", "Edition", _EDITIONS), fixed=True)
    hero_points: int = option(Number("hero_points", "Hero Points to start", 0, 5, 1, rare=True))
    danger_points: int = option(
        Number("danger_points", "Danger Points for each Hero", 0, 5, 1, rare=True)
    )
    once_a_session: bool = option(
        Toggle("once_a_session", "Virtue, Hubris and Luck once a session", True, rare=True)
    )
    frail_villains: bool = option(
        Toggle("frail_villains", "A Villain's Dramatic Wound comes one Wound sooner", rare=True)
    )
    extra_brute: bool = option(
        Toggle("extra_brute", "A success fells one more Brute", hint="Quickstart", rare=True),
        only=_QUICKSTART,
    )
    spend_at_once: bool = option(
        Toggle(
            "spend_at_once",
            "Players may spend a Round's Raises in one go",
            True,
            hint="Quickstart",
            rare=True,
        ),
        only=_QUICKSTART,
    )
    opportunities: bool = option(
        Toggle("opportunities", "Risks can list Opportunities", True, hint="Published", rare=True),
        only=_CORE,
    )
    fear: bool = option(
        Toggle("fear", "Fear takes a die a rank", True, hint="Published", rare=True),
        only=_CORE,
    )
    reload: int = option(
        Number("reload", "Raises to reload", 1, 10, 5, hint="Published", rare=True),
        only=_CORE,
    )

    @property
    def core(self) -> bool:
        return self.edition == "core"
