"""Builds the private message that holds one move's form."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from quarterdeck.engine.core.fields import Faces, Many, Text
from quarterdeck.engine.core.moves import Move, Preview
from quarterdeck.engine.core.offers import Form, fill, preview_of
from quarterdeck.engine.mechanics.chances import Chances
from quarterdeck.errors import QuarterdeckError
from quarterdeck.views.regions import render_part
from quarterdeck.views.screen import Screen
from quarterdeck.words import _, about, colon, listed, percent
from .bot_state import Draft
from .cards import ROWS, Button, Card, Line, Row, Span, chunks, clipped, paged, said
from .controls import decider, is_typed, rows_for
from .html_to_text import html_to_text

_SHOWN_OF_A_TEXT = 300


def form_for(move: Move[Any], draft: Draft) -> Form:
    return fill(move, draft.args).keeping_errors_of(Many, Text, Faces)


def form_card(
    screen: Screen,
    move: Move[Any],
    draft: Draft,
    news: Sequence[Line] = (),
    *,
    teaches: bool = True,
) -> Card:
    form = form_for(move, draft)
    preview = preview_of(move, form)
    footer = []
    if not decider(form):
        footer.append(Button(draft.control("do"), preview.button, True, bool(preview.against)))
    if preview.roll and move.name != "roll" and not preview.against:
        own = screen.view.seats[screen.view.seat].habit != "app"
        habit, label = (
            ("app", _("Use the app's dice")) if own else ("faces", _("I rolled my own dice"))
        )
        footer.append(Button(draft.control("dice", habit), label))
    footer.append(Button(draft.control("menu"), _("Other moves")))
    lines = [*news, *_about(screen, move, form, preview, teaches=teaches)]
    return paged_card(draft, lines, rows_for(draft, form), footer)


def paged_card(draft: Draft, lines: list[Line], rows: Sequence[Row], footer: list[Button]) -> Card:
    """Returns the draft's current page of text and controls. Every page has the same footer."""
    texts, pages = paged(lines), chunks(rows, ROWS - 1) or [[]]
    count = max(len(texts), len(pages))
    at = draft.page % count
    if count > 1:
        footer = [
            *footer,
            Button(
                draft.control("page", at + 1),
                _("More ({number} of {count})", number=at + 1, count=count),
            ),
        ]
    shown = [*pages[min(at, len(pages) - 1)], footer]
    return Card([texts[min(at, len(texts) - 1)]], shown, replaces=True)


def _about(
    screen: Screen, move: Move[Any], form: Form, preview: Preview, *, teaches: bool
) -> Iterator[Line]:
    yield said(screen.label(move), bold=True)
    yield said(move.hint())
    yield said(_("Tip: {tip}", tip=move.tip) if teaches and move.tip else "")
    yield from html_to_text(render_part("prompt", screen, move=move), screen.view.now)
    for field in form.fields:
        value = form.args[field.name]
        if isinstance(field, Faces):
            yield _answer(field.label, " ".join(map(str, value)) or _("none yet"))
        elif isinstance(field, Many) and value:
            yield _answer(field.label, listed(o.label for o in field.options if o.id in value))
        elif value != "" and (isinstance(field, Text) or is_typed(field)):
            yield _answer(field.label, clipped(str(value), _SHOWN_OF_A_TEXT))
    for option in choice.options if (choice := decider(form)) else ():
        if why := option.withheld or option.hint:
            yield [Span(f"{option.label}{colon()}", True), Span(f" {why}")]
    yield said(str(preview.pool or ""))
    if isinstance(chances := _chances(screen, preview), Chances):
        yield said(chances.text, bold=True)
        yield said(" · ".join(about(o.label, percent(o.chance)) for o in preview.outcomes))
    yield said(preview.summary)
    yield said(preview.against and f"⚠ {preview.against}")


def _answer(label: str, value: str) -> Line:
    return said(f"{label} {value}" if str(label).endswith("?") else about(label, value))


def _chances(screen: Screen, preview: Preview) -> object:
    """Returns a preview's odds. It waits up to a second, since a message can't ask again later."""
    if preview.roll and not preview.outcomes:
        with suppress(QuarterdeckError, TimeoutError):
            screen.odds_service.ask(preview.roll).result(1)
    return screen.chances(preview) if preview.roll else None
