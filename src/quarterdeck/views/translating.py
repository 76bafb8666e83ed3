"""Connects Jinja's i18n extension to the shared catalogue, and to a game's."""

from typing import Any

from jinja2 import Environment, pass_context
from jinja2.runtime import Context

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


def install_translations(environment: Environment, game: str, language: str) -> None:
    """A game's template looks in that game's catalogue first, and ours in the shared one first."""
    shared, own = (translations(each, language, "messages") for each in (SHARED, game))

    def translator(method: str) -> Any:
        @pass_context
        def translate(context: Context, *message: Any) -> str:
            is_the_games = (context.name or "").startswith("game/")
            first, second = (own, shared) if is_the_games else (shared, own)
            found: str = getattr(first, method)(*message)
            # A catalogue gives back the very message that it was given, if it lacks that.
            is_missing = any(found is each for each in message)
            return getattr(second, method)(*message) if is_missing else found

        return translate

    gettext, ngettext, pgettext = map(translator, ("gettext", "ngettext", "pgettext"))

    @pass_context
    def counted(context: Context, number: int, one: str, many: str = "") -> str:
        forms = "{n} " + one, "{n} " + (many or f"{one}s")
        return str(ngettext(context, *forms, number)).replace("{n}", grouped(number))

    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_callables(gettext, ngettext, newstyle=True, pgettext=pgettext)  # type: ignore[attr-defined]
    environment.globals.update(counted=counted, term=term, grouped=grouped, language=language)
    environment.globals.update(
        capitalised=capitalised, decimal=decimal, decimal_percent=decimal_percent
    )
    environment.globals.update(colon=colon)
    environment.filters.update(term=term, clauses=clauses)
    environment.globals.update(script_messages=script_messages(language))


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
