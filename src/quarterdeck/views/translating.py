"""Connects Jinja's i18n extension to the shared catalogue, and to a game's."""

from collections.abc import Callable
from typing import Any

from jinja2 import Environment, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from quarterdeck.language import (
    ENGLISH,
    SHARED,
    catalogue_file,
    current_language,
    current_locale,
    grouped,
    term,
    translations,
)
from quarterdeck.words import capitalised, clauses, colon
from .parts import remembered


def install_translations(environment: Environment, game: str, language: str) -> None:
    """A game's template looks in that game's catalogue first, and ours in the shared one first."""
    shared, own = (translations(each, language, "messages") for each in (SHARED, game))

    def translated(method: str, in_game: bool, *message: Any) -> str:
        first, second = (own, shared) if in_game else (shared, own)
        found: str = getattr(first, method)(*message)
        # A catalogue gives back the very message that it was given, if it lacks that.
        is_missing = any(found is each for each in message)
        return getattr(second, method)(*message) if is_missing else found

    @remembered
    def filled(method: str, in_game: bool, /, *message: Any, **values: object) -> str:
        numbered = {"num": message[-1], **values} if method == "ngettext" else values
        return Markup(translated(method, in_game, *message)) % numbered

    def translator(method: str) -> Callable[..., str]:
        @pass_context
        def translate(context: Context, /, *message: Any, **values: object) -> str:
            return filled(method, _is_the_games(context), *message, **values)

        return translate

    @pass_context
    def counted(context: Context, number: int, one: str, many: str = "") -> str:
        forms = "{n} " + one, "{n} " + (many or f"{one}s")
        found = translated("ngettext", _is_the_games(context), *forms, number)
        return found.replace("{n}", grouped(number))

    environment.policies["ext.i18n.trimmed"] = True
    # These do what Jinja's own "new-style" functions do, and remember their results.
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.globals.update({e: translator(e) for e in ("gettext", "ngettext", "pgettext")})
    environment.globals["_"] = environment.globals["gettext"]
    environment.globals.update(counted=counted, term=term, grouped=grouped, language=language)
    environment.globals.update(
        capitalised=capitalised, decimal=decimal, decimal_percent=decimal_percent
    )
    environment.globals.update(colon=colon)
    environment.filters.update(term=term, clauses=clauses)
    environment.globals.update(script_messages=script_messages(language))


def _is_the_games(context: Context) -> bool:
    return (context.name or "")[:5] == "game/"


def script_messages(language: str) -> dict[str, str]:
    """Returns the translations of the messages in the pages' scripts, for words.js."""
    catalogue = catalogue_file(SHARED, language, "scripts")
    return {str(each.id): str(each.string) for each in catalogue if each.id and each.string}


def decimal(number: float, places: int) -> str:
    """Writes a number to this many decimal places, as in "1,250.50"."""
    if current_language() == ENGLISH:
        return f"{number:,.{places}f}"
    from babel.numbers import format_decimal

    return format_decimal(number, f"#,##0.{'0' * places}", current_locale())


def decimal_percent(chance: float, places: int) -> str:
    return f"{decimal(100 * chance, places)}%"
