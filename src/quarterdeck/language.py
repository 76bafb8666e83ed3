"""The language that is being spoken, and each package's catalogue of translations.

Whatever serves a table or a browser says which language that is, with `speaking`. Rules and
templates then write their messages in English, and get them back in that language.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from typing import TYPE_CHECKING, Literal, Self

from markupsafe import Markup, escape

from .contractions import contracted

if TYPE_CHECKING:
    from babel.messages import Catalog

ENGLISH = "en"
# Each language's own name for itself. docs/languages.md says how to add one.
LANGUAGES = {ENGLISH: "English", "es": "Español", "fr": "Français", "pt-BR": "Português (Brasil)"}
# The package whose catalogue has the messages that every game shares.
SHARED = "quarterdeck"
# The context of the messages that `with_article` looks up.
WITH_ARTICLE = "in a sentence"
_WHO, _BOLD = "{who}", "**"
_UNTRANSLATED = NullTranslations()
# The packages that have made a `Catalogue`.
PACKAGES = {SHARED}

Domain = Literal["messages", "content", "scripts"]


@dataclass
class _Speech:
    language: str
    # The package of the game that is being played.
    game: str


_speech = ContextVar("speech", default=_Speech(ENGLISH, SHARED))  # noqa: B039


def current_language() -> str:
    return _speech.get().language


def current_game() -> str:
    """Return the package of the game whose terms are being used."""
    return _speech.get().game


def current_locale() -> str:
    """Return the language as Babel and gettext name it, such as "pt_BR"."""
    return current_language().replace("-", "_")


@contextmanager
def speaking(language: str, game: str = SHARED) -> Iterator[None]:
    """Use a language until the block ends, with the terms of the game in the package `game`."""
    token = _speech.set(_Speech(language, game))
    try:
        yield
    finally:
        _speech.reset(token)


def switch_to(language: str, game: str) -> None:
    """Change the language of the `speaking` block that this is in, even from another thread."""
    speech = _speech.get(None)
    if speech is not None:
        speech.language, speech.game = language, game


def catalogue_file(package: str, language: str, domain: Domain) -> "Catalog | tuple[()]":
    """Read a .po file, if there is one. That is quick enough that nothing is compiled ahead."""
    file = files(package) / "locale" / language.replace("-", "_") / f"{domain}.po"
    if not file.is_file():
        return ()
    # Babel is slow to import, and English doesn't need it.
    from babel.messages.pofile import read_po

    return read_po(io.BytesIO(file.read_bytes()))


@cache
def translations(package: str, language: str, domain: Domain) -> NullTranslations:
    if isinstance(catalogue := catalogue_file(package, language, domain), tuple):
        return _UNTRANSLATED
    from babel.messages.mofile import write_mo

    write_mo(compiled := io.BytesIO(), catalogue, use_fuzzy=False)
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


class Phrase(str):
    """Text that the game worded, which keeps its `recipe`: a function's name and its arguments.

    A state saves a phrase in English, and words it again when the table's language changes. A
    phrase loses its recipe in an f-string, so put phrases together with a message or `joined`.
    """

    recipe: tuple[object, ...] = ()

    def __str__(self) -> str:
        return self


class Typed(Phrase):
    """Text that someone typed, which `term` leaves alone even if the game ships the same words."""


class Sentence(Phrase):
    """A filled-in message that knows its bold parts: `who` at its start, and a closing `upshot`."""

    who = ""
    upshot = ""


def phrase(text: str, *recipe: object) -> Phrase:
    made = Phrase(text)
    made.recipe = recipe
    return made


def headed(who: str, text: str) -> str:
    """Put a bold name or heading before a text that is translated already, or is a user's."""
    return singular(SHARED, "", _WHO + " {text}", {"who": who, "text": text})


class Message(str):
    """A message that is declared before the language is known, as a class's `title` is.

    It equals its English, and is saved as that. It is translated when it is shown: by `str`, in a
    placeholder, in a template or in a form.
    """

    package: str
    context: str

    def __new__(cls, english: str, package: str = SHARED, context: str = "") -> Self:
        message = super().__new__(cls, english)
        message.package, message.context = package, context
        return message

    def __str__(self) -> str:
        return _translated(self.package, self.context, str.__str__(self), _speech.get().language)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __html__(self) -> Markup:
        return escape(str(self))

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> dict[str, str]:
        return {"type": "str"}


@dataclass(frozen=True)
class Catalogue:
    """One package's messages. Its `words.py` gives these methods their usual names."""

    package: str

    def __post_init__(self) -> None:
        PACKAGES.add(self.package)

    def gettext(self, message: str, /, **values: object) -> str:
        """Translate a message, and fill in its `{placeholders}`.

        In the log, a `{who}` that begins it is bold, and so is an ending that is `**in stars**`.
        """
        if isinstance(message, Message):
            return singular(message.package, message.context, str.__str__(message), values)
        return singular(self.package, "", message, values)

    def ngettext(self, one: str, many: str, number: int, /, **values: object) -> str:
        """Translate a message that depends on a number, which fills the placeholder `{n}`."""
        return plural(self.package, one, many, number, values)

    def pgettext(self, context: str, message: str, /, **values: object) -> str:
        """Translate a message whose English has another meaning too. `context` tells them apart."""
        return singular(self.package, context, message, values)

    def later(self, message: str, context: str = "") -> str:
        """Declare a `Message`. With placeholders, it is filled in by `_(message, name=value)`."""
        return Message(message, self.package, context)

    def counted(self, number: int, one: str, many: str = "") -> str:
        """Return a number with its noun, as in "1 Raise" or "3 Raises"."""
        many = many or f"{one}s"
        given = (self.package, "{n} " + one, "{n} " + many, number)
        if _speech.get().language == ENGLISH:
            return phrase(f"{number:,} {one if number == 1 else many}", "plural", *given, {})
        return plural(*given, {})


def singular(package: str, context: str, english: str, values: dict[str, object]) -> str:
    language = _speech.get().language
    message = _translated(package, context, english, language)
    if not (values or english.endswith(_BOLD)):
        return message
    return _filled(message, values, ("singular", package, context, english, values))


def plural(package: str, one: str, many: str, number: int, values: dict[str, object]) -> str:
    message = _messages(package).ngettext(one, many, number)
    recipe = ("plural", package, one, many, number, values)
    return _filled(message, {"n": grouped(number), **values}, recipe)


def term(english: str, game: str = "") -> str:
    """Translate what a game's packs or saved state keep in English, such as a Skill or an item.

    Anything that the game doesn't ship, such as a group's own Skill, is returned as it is.
    """
    if not english or isinstance(english, (Message, Phrase)):
        return str(english)
    speech = _speech.get()
    return _term(english, game or speech.game, speech.language)


@lru_cache(maxsize=8_192, typed=True)
def _term(english: str, game: str, language: str) -> str:
    if language == ENGLISH or not isinstance(english, str):
        return phrase(str(english), "term", english)
    found = translations(game, language, "content").gettext(english)
    found = _messages(game).gettext(english) if found is english else found
    # In a player's own speciality, such as "Know (Wine)", only the first part is the game's.
    family, bracket, own = english.partition(" (")
    found = term(family, game) + bracket + own if found is english and bracket else found
    return phrase(found, "term", english)


def with_article(title: str) -> str:
    """Return a procedure's title as a sentence names it, as in "the duel"."""
    speech = _speech.get()
    found = english = f"the {str.__str__(title)}"
    if speech.language != ENGLISH:
        found = _messages(speech.game).pgettext(WITH_ARTICLE, english)
        # A title that is made up in play has no article in any catalogue, and so is quoted.
        if found is english:
            found = _messages(SHARED).gettext("“{text}”").format(text=title)
    return phrase(found, "with_article", title)


def grouped(number: int) -> str:
    """Write a number with its thousands set apart, as in "1,000"."""
    if abs(number) < 1_000:
        return str(number)
    if current_language() == ENGLISH:
        return phrase(f"{number:,}", "grouped", number)
    from babel.numbers import format_decimal

    return phrase(format_decimal(number, locale=current_locale()), "grouped", number)


@lru_cache(maxsize=16_384)
def _translated(package: str, context: str, english: str, language: str) -> str:
    """The language is an argument only so that each language's result is cached apart."""
    found = _messages(package)
    text = found.pgettext(context, english) if context else found.gettext(english)
    return phrase(text, "singular", package, context, english, {})


def _messages(package: str) -> NullTranslations:
    language = _speech.get().language
    return _UNTRANSLATED if language == ENGLISH else translations(package, language, "messages")


def _filled(message: str, values: dict[str, object], recipe: tuple[object, ...]) -> str:
    """The stars are found before the values go in, so that a user's own stars stay text."""
    if (language := _speech.get().language) != ENGLISH:
        message = contracted(message, values := {**values}, language)
    has_who, has_upshot = message.startswith(_WHO), message.endswith(_BOLD)
    if has_who or has_upshot:
        start, ending = message.split(_BOLD)[:2] if has_upshot else (message, "")
        upshot = ending.format_map(values)
        sentence = Sentence(start.format_map(values) + upshot)
        sentence.who, sentence.upshot = str.__str__(str(values["who"])) if has_who else "", upshot
        sentence.recipe = recipe
        return sentence
    filled = Phrase(message.format_map(values))
    filled.recipe = recipe
    return filled
