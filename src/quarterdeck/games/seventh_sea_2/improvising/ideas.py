"""What “Something else…” costs and how it is rolled, and what a quick ruling can change."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from quarterdeck.sdk import (
    Args,
    Field,
    Idea,
    Improvising,
    Move,
    Number,
    Option,
    RunningAdventure,
    Step,
    cut,
    without,
)
from ..characters.advantages import Lingering, Stat
from ..characters.skills import FAMILIES, SORTE, TRAITS, printed_skills
from ..combat.beats import TakeBeat, after_beat
from ..combat.murder import Intervene
from ..combat.rounds import Round
from ..combat.shielding import Shield
from ..duelists.answers import AnswerAttack
from ..duels.duel_beats import TakeDuelBeat
from ..duels.duel_state import DuelState
from ..duels.maneuvers import ASIDE, Blow
from ..gm.cast_and_stakes import read_stakes, stakes_fields, tell_stakes
from ..magic.sorte import Complete
from ..rolls import points
from ..rolls.approach import Approach
from ..rolls.hand import Hand, engagement_of, hand_of, unavailable
from ..rolls.risk import Risk, open_risk
from ..rolls.side_roll import call_for_side_roll
from ..rolls.spending_raises import Spend
from ..rolls.stakes import RiskOrRound, Stakes
from ..words import N_, _, counted
from ..world import Play, Position, World
from .logged_effects import ADJUSTMENTS

_ACTIONS = (Approach, Spend, TakeBeat, TakeDuelBeat, Shield, Complete, Intervene, AnswerAttack)
_LONGEST_INTENT = 80


class SecondEditionImprovising(Improvising[World]):
    adjustments = ADJUSTMENTS
    skill_traits = TRAITS
    ruling_stats = (
        Option(Stat.DICE.value, N_("Dice")),
        Option(Lingering.RAISES.value, N_("Raises")),
    )
    ruling_ends = (
        Option("roll", N_("For one roll")),
        Option("scene", N_("For the scene")),
        Option("session", N_("For the game session")),
        Option("lifted", N_("Until I lift it")),
    )

    def ruling_holders(self, view: Position) -> Iterable[str]:
        return view.finished_among((*view.world.heroes, *view.world.villains))

    def known_skills(self, view: Position) -> Iterable[str]:
        """A Trait's name is taken too, because a roll's bonuses go by both."""
        families = () if view.world.published else FAMILIES
        return (*printed_skills(core=view.world.published), *families, SORTE, *TRAITS)

    def is_action(self, prompt: Move[World]) -> bool:
        in_the_story = isinstance(prompt, Step) and isinstance(prompt.procedure, RunningAdventure)
        return in_the_story or isinstance(prompt, _ACTIONS)

    def costs(self, view: Position, actor: str) -> Iterator[Number]:
        yield Number("raises", _("Raises"), 0, _raises_to_spend(view, actor), 1)
        yield Number("points", points.label(view, actor), 0, points.spendable(view, actor))

    def spent_in_words(self, view: Position, actor: str, cost: Number, amount: int) -> str:
        if cost.name == "raises":
            return counted(amount, "Raise")
        return points.in_words(view, actor, amount)

    def pay(self, play: Play, actor: str, spent: Mapping[str, int]) -> None:
        points.pay(play, actor, spent.get("points", 0))
        points.correctable(play, actor, -spent.get("points", 0))
        if raises := spent.get("raises", 0):
            _spend_raises(play, actor, raises)

    def roll_fields(self, view: Position, actor: str, args: Args) -> Iterator[Field]:
        scene = _yet_to_roll_in(view, actor)
        usual = scene.stakes_for(view, actor) if scene else Stakes()
        text = next((idea.text for idea in view.running(Idea) if idea.actor == actor), "")
        return stakes_fields(view, replace(usual, intent=cut(text, _LONGEST_INTENT)))

    def call_for_roll(self, play: Play, actor: str, args: Args) -> None:
        """The roll is the one that they have yet to make, a side roll, or else a new Risk."""
        stakes = read_stakes(args)
        if scene := _yet_to_roll_in(play, actor):
            own = {**scene.own_stakes, actor: stakes}
            tell_stakes(play, play.put(replace(scene, own_stakes=own)))
            call = _("{name} rolls for it next.", name=play.name_of(actor))
            play.log(f"{call} {stakes.cost_in_words}")
        elif unavailable(play, actor):
            call_for_side_roll(play, actor, stakes)
        else:
            open_risk(play, Risk(cast=(actor,), stakes=stakes))


def _yet_to_roll_in(view: Position, actor: str) -> RiskOrRound | None:
    """Return the Risk or Round in which a Hero has still to choose an Approach, if any."""
    scene, hand = engagement_of(view, actor), hand_of(view, actor)
    if not (hand and isinstance(scene, RiskOrRound) and actor in view.world.heroes):
        return None
    is_free = hand.stage == "choosing" and hand.occasion != "defence" and not hand.thread
    return scene if is_free else None


def _spendable_hand(view: Position, actor: str) -> Hand | None:
    """Return a character's hand if it has Raises left that aren't promised to a sealed choice."""
    hand = hand_of(view, actor)
    if not (hand and hand.ready and hand.left):
        return None
    return None if hand.occasion == "risk" and view.seal_of(hand.parent, actor) else hand


def _raises_to_spend(view: Position, actor: str) -> int:
    if hand := _spendable_hand(view, actor):
        return hand.left
    scene = engagement_of(view, actor)
    return scene.held.get(actor, 0) if isinstance(scene, RiskOrRound) else 0


def _spend_raises(play: Play, actor: str, raises: int) -> None:
    """Take Raises from a hand, or from those held back. Where there are Beats, that is one."""
    scene, hand = engagement_of(play, actor), _spendable_hand(play, actor)
    if not hand:
        if isinstance(scene, RiskOrRound):
            left = scene.held[actor] - raises
            held = {**scene.held, actor: left} if left else without(scene.held, actor)
            play.put(replace(scene, held=held))
        return
    play.put(replace(hand, spent=hand.spent + raises, closed=True))
    if isinstance(scene, Round) and scene.goes_by_beats(play):
        play.put(after_beat(scene, hand, "detail"))
    elif isinstance(scene, DuelState) and scene.up == actor:
        for each in scene.hands(play):
            play.put(replace(each, closed=True))
        sides = {**scene.sides, actor: scene.sides[actor].after(ASIDE, play.world.published)}
        replace(scene, sides=sides).end_beat(play, Blow(ASIDE), scene.incoming, passed=False)
