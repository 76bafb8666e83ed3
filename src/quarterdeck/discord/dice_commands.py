"""The commands that need no table: /roll, /raises, /odds, /lookup and /generate."""

from typing import Any

from quarterdeck.dice.raises import best_raises
from quarterdeck.dice.rerolls import advise_reroll
from quarterdeck.dice.rolling import roll_with
from quarterdeck.dice.sources import read_faces
from quarterdeck.dice.syntax import Raises
from quarterdeck.engine.content.generators import Generator, generate
from quarterdeck.engine.content.lookup import in_words, look_up
from quarterdeck.engine.core.game import find_game
from quarterdeck.engine.mechanics.chances import chances_of
from quarterdeck.host.host import Host
from quarterdeck.language import current_language, switch_to
from quarterdeck.views.schema_forms import label_of
from quarterdeck.words import _, about, colon, counted, listed, percent, plain
from .cards import Card, Line, Span, paged, said

_BAR = 20


def roll(host: Host, name: str, expr: str, *, secret: bool) -> Card:
    rolled = roll_with(host.dice, expr)
    dice = about(rolled.label, rolled.expr) if rolled.label else rolled.expr
    told = _(
        "{who} rolls {dice} {working} **{total}**",
        who=name,
        dice=dice,
        working=f"{rolled.working} =".lstrip(),
        total=rolled.upshot,
    )
    middle = told.removeprefix(name).removesuffix(rolled.upshot)
    return Card(
        paged([[Span(name, True), Span(middle), Span(rolled.upshot, True)]]), private=secret
    )


def raises(faces: str, target: int, *, double: bool) -> Card:
    dice = read_faces(faces)
    grouping = best_raises(dice, target=target, double=double)
    advice = advise_reroll(Raises(len(dice), target, double), tuple(dice)) if dice else None
    found = [Span(counted(grouping.raises, "Raise"), True), Span(about("", grouping))]
    return Card(paged([found, said(str(advice or ""))]), private=False)


def odds(host: Host, expr: str, at_least: int | None) -> Card:
    found = host.public_odds.ask(expr).result()
    chances = chances_of(found, at_least)
    tallest = max(each.chance for each in chances.outcomes)
    lines: list[Line] = [[Span(found.expr, True), Span(about("", chances.text))]]
    for each in chances.outcomes:
        bar = ("█" if each.success else "░") * round(_BAR * each.chance / tallest)
        lines.append([Span(f"`{each.label:>9} {percent(each.chance):>4} {bar}`", raw=True)])
    return Card(paged(lines), private=False)


def lookup(what: str, name: str) -> Card:
    """Looks up content privately, since a bestiary or an adventure is the GM's to reveal."""
    wanted, known = plain(name), _entries(what)
    entries = (
        [each for each in known if wanted in (each["id"], plain(each["name"]))]
        or [each for each in known if wanted in plain(each["name"])]
        or _entries(what, name)
    )
    if entries[1:]:
        return Card(
            paged([said(_("{names}. Name one.", names=listed(each["name"] for each in entries)))])
        )
    facts: dict[str, Any] = entries[0]
    lines = [
        [Span(label_of(key) + colon(), True), Span(f" {shown}")]
        for key, value in facts.items()
        if key not in ("id", "name") and value and (shown := in_words(value, _inner_label))
    ]
    return Card(paged([said(facts["name"], bold=True), *lines]))


def names(what: str) -> list[str]:
    return [each["name"] for each in _entries(what)]


def _entries(what: str, name: str = "") -> list[dict[str, Any]]:
    """Returns the entries with this English name, translated by their own game's catalogue."""
    switch_to(current_language(), find_game(what.lower().partition("/")[0]).package)
    return look_up(what, name)


def _inner_label(key: str) -> str:
    """A key that begins with a capital is a name, such as a Trait's, and is translated already."""
    return label_of(key).lower() if key[:1].islower() else key


def generated(host: Host, what: str, *, secret: bool) -> Card:
    game_id, __, table = what.lower().partition("/")
    game = find_game(game_id, host.games)
    switch_to(current_language(), game.package)
    result = generate(game, host.content_for(game), table, host.dice)
    return Card(paged([said(result.name, bold=True), said(result.text)]), private=secret)


def usual_rolls(host: Host) -> list[str]:
    return list(dict.fromkeys(expr for game in host.games.values() for expr in game.usual_rolls))


def kinds(host: Host) -> list[str]:
    contents = {game: host.content_for(game) for game in host.games.values()}
    return [
        f"{game.id}/{name}"
        for game, content in contents.items()
        for name, kind in game.kinds.items()
        if content.all(kind)
    ]


def generators(host: Host) -> list[str]:
    games = host.games.values()
    return [f"{game.id}/{id}" for game in games for id in host.content_for(game).all(Generator)]
