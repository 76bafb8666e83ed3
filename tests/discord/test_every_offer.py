"""Whatever random play leads to can be shown within Discord's limits, and can be answered."""

import asyncio
from contextlib import closing
from dataclasses import replace
from functools import lru_cache

import pytest

from quarterdeck.discord.bot_state import Draft
from quarterdeck.discord.cards import Select, paged
from quarterdeck.discord.channel_updates import status_of
from quarterdeck.discord.controls import answered, decider, inputs_for, rows_for, tag
from quarterdeck.discord.forms import form_card, form_for, menu_card
from quarterdeck.discord.html_to_text import html_to_text
from quarterdeck.discord.phrases import completions, read_phrase
from quarterdeck.discord.replies import Modal, as_modal, as_view
from quarterdeck.engine.core.fields import Allocation, Choice, Faces, Many, Toggle
from quarterdeck.engine.core.game import installed_games
from quarterdeck.engine.core.seats import SCREEN
from quarterdeck.errors import BadInput
from quarterdeck.host.odds_service import OddsService
from quarterdeck.views.regions import render_part
from quarterdeck.views.screen import Screen
from tests.discord import limits
from tests.party import Party
from tests.random_play import RandomPlayer


class Verbose(RandomPlayer):
    """It fills every text to its limit, with what takes most room."""

    def value(self, field):
        wordy = field.kind == "text" and field.name != "expr" and self.random.random() < 0.3
        return ("🦜*" * field.limit)[: min(field.limit, 2_500)] if wordy else super().value(field)


def check_every_page(draw, draft):
    for page in range(100):
        card = draw(replace(draft, page=page))
        rows = as_view(card.rows).to_components()
        limits.check_message({"content": card.pages[0], "components": rows})
        if f"({page + 1} of {page + 1})" in (last := card.rows[-1][-1].label) or "More" not in last:
            return


@lru_cache
def check_sheet(html):
    """Most moves leave most sheets as they were, and those needn't be read again."""
    for page in paged(html_to_text(html, 0)):
        limits.check_message({"content": page})


def work_the_controls(move, wanted):
    """A draft with these answers, made with nothing but the controls that are drawn."""
    draft = Draft("t", 1, move.id)
    for name, value in wanted.items():
        form = form_for(move, draft)
        field = next(each for each in form.fields if each.name == name)
        if field is decider(form):
            # Tapping it makes the move, so nobody is asked for anything that would follow it.
            for later in [*wanted][[*wanted].index(name) + 1 :]:
                del wanted[later]
            return replace(draft, args={**draft.args, name: value})
        selects = {
            row.id.split(":", 2)[2]: row for row in rows_for(draft, form) if isinstance(row, Select)
        }
        boxes = [box.id for modal in inputs_for(draft, form) for box in modal]
        for control in (each for each in (*selects, *boxes) if each.startswith(tag(name))):
            if values := _values(field, value, control, selects.get(control)):
                draft = replace(draft, args=answered(draft, form_for(move, draft), control, values))
        if isinstance(field, Toggle) and value != form.args[name]:
            draft = replace(draft, args=answered(draft, form, tag(name), []))
    return draft


def _values(field, value, control, select):
    if isinstance(field, Choice | Many):
        tags = [tag(id) for id in ([value] if isinstance(field, Choice) else value)]
        return [each.value for each in select.items if each.value in tags] or [""] * select.many
    if isinstance(field, Allocation):
        return [str(sum(n for id, n in value.items() if control.endswith(tag(id))))]
    return [" ".join(map(str, value)) if isinstance(field, Faces) else str(value)]


async def play(game, seed, odds_service):
    runner = Party(game, "*" * 40, "Ben").runner
    player, seen = Verbose(runner, seed), set()
    for turn in range(300):
        move, args = player.choose()
        screen = Screen("t", move.view, odds_service)
        draft = work_the_controls(move, args)
        assert form_for(move, draft).args == form_for(move, Draft("t", 1, args=args)).args
        others = [m for m in screen.allowed(screen.moves) if (m.name, m.label()) not in seen]
        seen |= {(each.name, each.label()) for each in others}
        for each, filled in ((move, draft), *((m, Draft("t", 1, m.id)) for m in others)):
            check_every_page(lambda d, m=each, s=screen: form_card(s, m, d), filled)
            for inputs in inputs_for(filled, form_for(each, filled)):
                limits.check_modal(as_modal(Modal("id", each.label(), inputs)).to_dict())
        if turn % 5 == 0:
            check_every_page(lambda d, s=screen: menu_card(s, d), Draft("t", 1))
            for id in screen.view.world.characters():
                check_sheet(render_part("sheet", screen.read_only(), id=id))
            assert list(completions(screen, ""))
        player.make(move, args)
        shared = Screen("t", runner.view(SCREEN), odds_service)
        for procedure in shared.procedures:
            limits.check_message({"content": status_of(shared, procedure).text})


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", installed_games())
def test_every_offer_in_random_play_fits_and_can_be_answered(game, seed):
    with closing(OddsService()) as odds_service:
        asyncio.run(play(game, seed, odds_service))


def screen_for(party):
    return Screen("t", party.runner.view(party.seat("ana")), None)


def reading(game, phrase, **pick):
    party = Party(game, "ana")
    party.play("ana", "pick", **pick)
    found = read_phrase(screen_for(party), phrase)
    return found.move.name, sorted(map(str, found.args.values())), found.at_once


@pytest.mark.parametrize(
    ("game", "phrase", "answers"),
    [
        ("7sea2", "Finesse athletics", ["Athletics", "Finesse"]),
        ("7sea2", "brawl brawn points 1", ["1", "Brawl", "Brawn"]),
        ("7sea2", "fin sword", ["Finesse", "Weapon (Sword)"]),
        ("7sea1", "wits leadership", ["Leadership", "Wits"]),
        ("cutlass", "navigator", ["Navigator"]),
        ("zenith", "circus", ["Circus"]),
    ],
)
def test_a_usual_roll_is_one_command(game, phrase, answers):
    assert reading(game, phrase)[1:] == (answers, True)


@pytest.mark.parametrize("phrase", ["points 1", "wits"])
def test_words_that_name_no_skill_only_fill_in_the_form(phrase):
    assert reading("7sea2", phrase)[2] is False


@pytest.mark.parametrize(("phrase", "cause"), [("know", "could be Know"), ("juggle", "No move")])
def test_words_that_are_unclear_roll_nothing(phrase, cause):
    with pytest.raises(BadInput, match=cause):
        reading("7sea2", phrase, hero="aleksy")


def test_a_number_goes_to_the_field_that_is_named_before_it():
    party = Party("7sea1", "ana")
    party.play("ana", "pick")
    found = read_phrase(screen_for(party), "wits leadership raises 2 free raises 1")
    assert (found.args["raises"], found.args["free_raises"], found.at_once) == ("2", 1, True)


def test_raises_are_spent_in_words_and_then_confirmed():
    party = Party("7sea2", "ana")
    party.play("ana", "pick", hero="ennio")
    party.play("gm", "risk", wounds=3)
    party.play("ana", "approach", trait="Finesse", skill="Hide", dice=[10, 10, 10, 2, 2])
    found = read_phrase(screen_for(party), "avoid 1 detail 1")
    assert (sorted(*(each.values() for each in found.args.values())), found.at_once) == (
        [1, 1, 1],
        False,
    )
