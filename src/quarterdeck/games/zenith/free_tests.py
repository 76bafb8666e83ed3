"""Tests outside any fight's turn order, and taking a Wound for a friend after the fact."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck.engine.casting import named
from quarterdeck.engine.fields import Args, Field, Many, Option
from quarterdeck.engine.moves import SCENE, Move
from quarterdeck.engine.narration import tell
from quarterdeck.games.zenith.actions import spend_action
from quarterdeck.games.zenith.checks import Check, Testing, cr_field, skill_field
from quarterdeck.games.zenith.fallout import a_test, befall
from quarterdeck.games.zenith.menaces import add_wound
from quarterdeck.games.zenith.world import Archipelago, Turn, alter
from quarterdeck.words import listed


class RollFromSheet(Testing):
    name = "sheet-roll"

    @property
    def piece(self) -> str:
        return self.actor

    def label(self) -> str:
        return "Make a test"

    def withheld(self) -> str:
        testing = any(each.who == self.actor for each in self.view.running(Check))
        return self.adventurer.inert or "There is a test to finish first." * testing

    def own_fields(self, args: Args) -> Iterator[Field]:
        yield skill_field(self.adventurer)
        yield cr_field()

    def terms(self, args: Args) -> tuple[str, int]:
        return args["skill"], args.number("cr")

    def apply(self, play: Turn, args: Args) -> None:
        toll = [] if play.world.is_fighting(self.actor) else spend_action(play, self.actor)
        befall(play, None, [a_test(self.check(args)), *toll], f"{self.adventurer.name}'s test")


class CallForTest(Move[Archipelago]):
    name = "call-for-test"
    piece = SCENE

    def able(self) -> list[str]:
        return [each.id for each in self.view.world.living if not each.down]

    def label(self) -> str:
        return "Call for a test"

    def withheld(self) -> str:
        return "" if self.able() else "Nobody is here to make one."

    def fields(self, args: Args) -> Iterator[Field]:
        yield Many("who", "Who", named(self.view, self.able()), self.able(), least=1)
        skills = skill_field(None)
        yield replace(
            skills, options=(Option("any", "Their choice"), *skills.options), default="any"
        )
        yield cr_field()

    def apply(self, play: Turn, args: Args) -> None:
        play.log(f"The GM asks {listed(map(play.name_of, args['who']))} for a test.")
        skills = () if args["skill"] == "any" else (args["skill"],)
        for id in args["who"]:
            check = Check(who=id, skills=skills, cr=args.number("cr"))
            befall(play, None, [a_test(check)], f"{play.name_of(id)}'s test")


class TakeTheirWound(Move[Archipelago]):
    name = "take-wound"
    piece = SCENE

    def label(self) -> str:
        return f"Take {self.view.name_of(self.view.world.just_wounded)}'s Wound instead"

    def apply(self, play: Turn, args: Args) -> None:
        friend = play.world.party[play.world.just_wounded]
        alter(play, friend.id, wounds=max(0, friend.wounds - 1))
        tell(play, play.name_of(self.actor), f"takes it for {friend.name}.")
        add_wound(play, self.actor)
        play.amend(just_wounded="")
