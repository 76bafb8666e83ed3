"""An opponent's spell, which Shivers resists and a Magic User can cancel."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from quarterdeck.engine.casting import named
from quarterdeck.engine.fields import Args, Choice, Field, Option
from quarterdeck.engine.narration import tell
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.question import Poll, poll
from quarterdeck.games.zenith.actions import Action, spend_action
from quarterdeck.games.zenith.consequences import Task
from quarterdeck.games.zenith.damage import magic_damage
from quarterdeck.games.zenith.effects import Effect, Impairment
from quarterdeck.games.zenith.fallout import befall
from quarterdeck.games.zenith.menaces import add_stress
from quarterdeck.games.zenith.spellcasting import POWERS, hindrances
from quarterdeck.games.zenith.world import FAR, Archipelago, Turn

CANCEL = "cancel"


@dataclass(frozen=True, kw_only=True)
class Hex(Procedure[Archipelago]):
    """An opponent's spell, while a Magic User could still cancel it."""

    kind = "hex"

    actor: str
    task: Task
    toll: tuple[Task, ...] = ()

    def resume(self, play: Turn, child: Procedure[Archipelago]) -> None:
        if not isinstance(child, Poll):
            play.finish(self)
        elif child.volunteer:
            add_stress(play, child.volunteer, "and cancels the spell")
            befall(play, self, self.toll)
        else:
            befall(play, self, [self.task, *self.toll])

    def advance(self, play: Turn) -> None:
        if play.is_idle(self):
            play.finish(self)


class CastAtThem(Action):
    name = "hex"

    def label(self) -> str:
        return "Cast a spell"

    def victims(self) -> list[str]:
        world = self.view.world
        return [e.id for e in world.enemies_of(self.actor) if world.range(self.actor, e.id) <= FAR]

    def forbidden(self) -> str:
        return "" if self.victims() else "Nobody is in range."

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice("target", "Target", named(self.view, self.victims()))
        damage = (Option(f"{dice}d6", f"{dice}d6 damage") for _, dice in POWERS.values())
        yield Choice("effect", "Unless they resist with Shivers", (*damage, *hindrances()))

    def apply(self, play: Turn, args: Args) -> None:
        world, name = play.world, play.name_of(self.actor)
        if args["effect"].endswith("d6"):
            dice = int(args["effect"].removesuffix("d6"))
            effect = replace(magic_damage(dice, world.party[args["target"]]), resist="Shivers")
        else:
            effect = Effect(do="impair", impairment=Impairment(args["effect"]), resist="Shivers")
        task = Task(effect, args["target"], self.actor, world.opponents[self.actor].cr)
        tell(play, name, f"casts a spell at {play.name_of(task.target)}.")
        toll = tuple(spend_action(play, self.actor))
        hex = play.start(Hex(actor=self.actor, task=task, toll=toll), self.parent)
        able = (
            e for e in world.living if e.can("magic") and not e.inert and e.id in self.victims()
        )
        if mages := [each.id for each in able if not world.cannot_pay_stress(each.id)]:
            poll(play, hex, mages, CANCEL, f"Take 1 Stress to cancel {name}'s spell?")
        else:
            befall(play, hex, [task, *toll])
