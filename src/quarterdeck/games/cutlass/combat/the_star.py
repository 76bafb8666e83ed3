"""The Star in a battle: whoever holds it is asked whether to cancel each Major."""

from quarterdeck.sdk import joined, sentence, term
from ..cards.events import Event
from ..effects.clauses import Branch, Choose, Effects, For, If, for_orientation, walk
from ..effects.cues import Cue
from ..effects.effect import Lift, Lose, Stat, Story, in_words
from ..words import N_, _, listed_terms
from ..world import Position, able, marks


def open_to_veto(view: Position, cue: Cue, event: Event) -> Effects:
    """Return a Major's effects, wrapped in a choice to cancel them for each holder of the Star."""
    holders = [id for id in able(view) if marks(view, id, Stat.VETO)]
    if not holders or not event.always:
        return event.always
    if cue.inverted:
        drawn = N_("{name} has drawn it inverted: “{text}” What it would do: {effects}")
    else:
        drawn = N_("{name} has drawn it upright: “{text}” What it would do: {effects}")
    parts = for_orientation(event.always, cue.inverted)
    does = joined(sentence(in_words([each])) for each in parts)
    hint = _(drawn, name=view.name_of(cue.who), text=term(event.text), effects=does)
    effects: Effects = (For(who=cue.who, then=event.always),)
    for id in reversed(holders):
        branches = (
            Branch(N_("Let it stand"), effects, _price_of_holding(view, id)),
            Branch(
                N_("Cancel it"),
                (Lift(stat=Stat.VETO),),
                _("The card does nothing. The Star is used up, and costs you nothing."),
            ),
        )
        veto = Choose(
            question=_("Use the Star against {cause}?", cause=cue.cause),
            hint=hint,
            branches=branches,
        )
        effects = (For(who=id, then=(veto,)),)
    return effects


def _price_of_holding(view: Position, who: str) -> str:
    fates = (note.fate for note in view.world.notes if note.who == who and note.fate)
    unused = (each for each in walk(fates) if isinstance(each, If) and each.marked == Stat.VETO)
    price = list(dict.fromkeys(e for each in unused for e in each.then if not isinstance(e, Story)))
    if not price:
        return _("You keep the Star for a later card.")
    words = _(
        "You keep the Star. If it is still unused when the battle ends: {effects}.",
        effects=in_words(price),
    )
    swaggering = view.world.party[who].swaggering
    if swaggering and Lose(what="swaggering", amount="all") in price:
        return joined((words, _("Yours is {swaggering}.", swaggering=listed_terms(swaggering))))
    return words
