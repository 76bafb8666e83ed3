"""The seven steps of character creation. Each is a form that can also be filled in at random."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from typing import Any, ClassVar

from quarterdeck.sdk import (
    Allocation,
    Args,
    Choice,
    EditSheet,
    Faces,
    Field,
    Option,
    Preview,
    RandomTable,
    Slot,
    Text,
    Toggle,
    cut,
    fill,
    listed,
    preview_faces,
    tell,
    term,
    unique_name,
)
from ..effects.effect import ATTRIBUTES, POISONS, Impairment
from ..gear.items import PLAIN, Item, plain_item
from ..magic.learning_spells import (
    TWO_WORDS,
    is_spell_name,
    school_options,
    style_fields,
    style_from,
    style_of,
)
from ..rolls.skills import skills_at
from ..words import N_, _, as_saved, counted, in_english, ngettext, term_field
from ..world import AdventurerMove, Play, Position, World, give
from .character import Adventurer, Quality, Spell
from .pack_entries import Background, Origin, Vocation
from .qualities import room_for_a_quality

ATTRIBUTE_SETS = ("4, 2, 1", "3, 3, 1", "3, 2, 2")
_TRINKETS = ("trinkets-1", "trinkets-2", "trinkets-3")
OWN = "own"
# What the form offers for a grog, a companion and a dance style. The sheet keeps the English.
_GROG, _COMPANION, _STYLE = map(in_english, (N_("Spicy"), N_("A gecko"), N_("Razor Samba")))


def suggestions(view: Position, table: str) -> list[str]:
    found = view.content.all(RandomTable).get(table)
    return [row.text for row in found.results] if found else ["Plain"]


class _Step(EditSheet[World], AdventurerMove):
    # The random table that each text field's answer can come from.
    drawn_from: ClassVar[Mapping[str, str]] = {}

    def random_answers(self, play: Play) -> dict[str, Any]:
        """Return random answers, drawn from each choice's options and from `drawn_from`."""
        given: dict[str, Any] = {}
        while fields := [f for f in fill(self, given).fields if f.name not in given]:
            field = fields[0]
            if isinstance(field, Choice):
                given[field.name] = play.one_of([o.id for o in field.options if o.id != OWN])
            elif isinstance(field, Text) and field.name in self.drawn_from:
                rows = suggestions(play, self.drawn_from[field.name].format(**given).lower())
                used = [*given.values(), *(each.name for each in play.world.party.values())]
                fresh = [row for row in rows if row not in used and term(row) not in used]
                given[field.name] = play.one_of(fresh or rows)
            else:
                given[field.name] = field.default
        return given


class AttributesStep(_Step):
    def hint(self) -> str:
        return _(
            "Steel is force, and your limit of Wounds. Veils is guile. Heart is "
            "feeling and magic, and your limit of Stress."
        )

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice(
            "set", _("One of these sets"), tuple(Option(s, s) for s in ATTRIBUTE_SETS), "3, 2, 2"
        )
        left = args.text("set").split(", ")
        for name in ATTRIBUTES:
            yield Choice(
                name, term(name), tuple(Option(n, n) for n in dict.fromkeys(left)), follows="set"
            )
            left.remove(args[name])

    def earlier_answers(self) -> Mapping[str, Any]:
        ranks = {str(name): str(rank) for name, rank in self.adventurer.attributes.items()}
        chosen = ", ".join(sorted(ranks.values(), reverse=True))
        return {"set": chosen, **ranks} if chosen in ATTRIBUTE_SETS else {}

    def guide(self, args: Args) -> str:
        return f"{listed(f'{term(name)} {args[name]}' for name in ATTRIBUTES)}."

    def write(self, play: Play, args: Args) -> None:
        play.amend_character(
            self.actor, attributes={name: args.number(name) for name in ATTRIBUTES}
        )


class OriginStep(_Step):
    kind: ClassVar[type[Origin]] = Origin
    attribute = "origin"
    caption, example = N_("Origin"), N_("Goblin")

    def fields(self, args: Args) -> Iterator[Field]:
        entries = self.view.content.all(self.kind).values()
        known = (Option(each.name, term(each.name), term(each.text)) for each in entries)
        yield Choice("choice", _(self.caption), (*known, Option(OWN, _("My own"))))
        if args["choice"] == OWN:
            yield Text("own", _("Which is"), limit=30, hint=_(self.example))

    def preview(self, args: Args) -> Preview:
        unnamed = args["choice"] == OWN and not args["own"]
        return Preview(against=_("Give it a name.") if unnamed else "")

    def earlier_answers(self) -> Mapping[str, Any]:
        chosen = getattr(self.adventurer, self.attribute)
        if chosen in (each.name for each in self.view.content.all(self.kind).values()):
            return {"choice": chosen}
        return {"choice": OWN, "own": chosen} if chosen else {}

    def write(self, play: Play, args: Args) -> None:
        play.amend_character(self.actor, **{self.attribute: args.text("own") or args["choice"]})


class BackgroundStep(OriginStep):
    kind, attribute = Background, "background"
    caption, example = N_("Background"), N_("Drifters")
    subtitle = N_("Who you grew up among. It adds a die when it matters.")


class VocationStep(_Step):
    drawn_from: ClassVar = {
        "spell": "spells-{school}",
        "second_spell": "spells-{school}",
        "grog": "grog",
        "companion": "companions",
        "style": "dances",
    }

    def vocation(self, args: Args) -> Vocation:
        return self.view.content.all(Vocation)[args["vocation"]]

    def fields(self, args: Args) -> Iterator[Field]:
        vocations = self.view.content.all(Vocation).values()
        yield Choice(
            "vocation",
            _("Vocation"),
            tuple(Option(v.id, term(v.name), term(v.text)) for v in vocations),
        )
        vocation, view = self.vocation(args), self.view
        powers = {each.power for each in vocation.specials}
        if "magic" in powers:
            yield Choice("school", _("School"), school_options())
            yield term_field("spell", _("A spell, in two words"), self._usual_spell(args), 60)
            yield Text("second_spell", _("And another, if you like"), limit=60)
        if "grog" in powers:
            yield term_field("grog", _("Your grog is"), _GROG, 24, required=True)
        if "companion" in powers:
            yield term_field("companion", _("Your tiny companion"), _COMPANION, 40, required=True)
        if "poison" in powers:
            yield Choice(
                "poison",
                _("Your glands make"),
                tuple(Option(p.value, p.label, p.meaning) for p in POISONS),
            )
        if "dance" in powers:
            yield from style_fields(view, args, _("Your dance style"), _STYLE)
        points = sum(vocation.skills.values()) + self.adventurer.spare_points
        slots = tuple(
            Slot(name, f"{term(name)} ({term(attribute)})", points)
            for name, attribute in skills_at(view).items()
        )
        usual = {
            name: vocation.skills[name] for name in skills_at(view) if vocation.skills.get(name)
        }
        if vocation.name == self.adventurer.vocation:
            usual = {n: rank for n, rank in self.adventurer.skills.items() if n in skills_at(view)}
        rare = not self.adventurer.spare_points
        yield Allocation(
            "skills", _("Skill points"), points, slots, usual, rare=rare, follows="vocation"
        )

    def _usual_spell(self, args: Args) -> str:
        return suggestions(self.view, f"spells-{args.text('school').lower()}")[0]

    def earlier_answers(self) -> Mapping[str, Any]:
        was, content = self.adventurer, self.view.content
        vocations = (v.id for v in content.all(Vocation).values() if v.name == was.vocation)
        answers = {
            "vocation": next(vocations, ""),
            "school": was.school,
            "grog": term(was.grog),
            "companion": term(was.companion),
            "poison": was.poison and was.poison.value,
            **dict(
                zip(("spell", "second_spell"), (term(s.name) for s in was.spells), strict=False)
            ),
        }
        for style in was.styles:
            arms = (i for i in content.all(Item).values() if i.shelf == "Weapons")
            alike = (i.id for i in arms if style_of(i, style.name) == [style])
            answers |= {"style": term(style.name), "stands_for": next(alike, "")}
        return {name: answer for name, answer in answers.items() if answer}

    def guide(self, args: Args) -> str:
        vocation, skills = self.vocation(args), args.allocation("skills")
        spread = listed(f"{term(name)} {rank}" for name, rank in skills.items()) or _("No Skills")
        left = sum(vocation.skills.values()) + self.adventurer.spare_points - sum(skills.values())
        numbers = _(
            "Stamina {stamina}, Armor {armor}. {skills}.",
            stamina=vocation.stamina,
            armor=vocation.armor,
            skills=spread,
        )
        if left:
            points = ngettext("{n} point unspent.", "{n} points unspent.", left)
        else:
            points = _("You can move these Skill points under More options.")
        specials = (
            _("{name}: {text}", name=term(each.name), text=term(each.text))
            for each in vocation.specials
        )
        return "\n".join([f"{numbers} {points}", *specials])

    def spells(self, args: Args) -> list[str]:
        typed = filter(None, (args.text("spell"), args.text("second_spell")))
        return [as_saved(name, self._usual_spell(args)) for name in typed]

    def preview(self, args: Args) -> Preview:
        return Preview(against="" if all(map(is_spell_name, self.spells(args))) else _(TWO_WORDS))

    def write(self, play: Play, args: Args) -> None:
        vocation = self.vocation(args)
        play.amend_character(
            self.actor,
            vocation=vocation.name,
            specials=vocation.specials,
            base_stamina=vocation.stamina,
            stamina=vocation.stamina,
            skills=args.allocation("skills"),
            items=tuple(item for item in self.adventurer.items if item.id == PLAIN),
            school=args.text("school"),
            spells=tuple(Spell(name, args["school"]) for name in self.spells(args)),
            styles=tuple(style_from(play, args, _STYLE)),
            grog=as_saved(args.text("grog"), _GROG),
            doses=self.adventurer.full_grog if "grog" in args else 0,
            companion=as_saved(args.text("companion"), _COMPANION),
            poison=Impairment(args["poison"]) if "poison" in args else None,
        )
        for item in filter(None, map(play.content.all(Item).get, vocation.gear)):
            give(play, self.actor, item, worn=True)


class QualitiesStep(_Step):
    subtitle = N_("Two things that set you apart, the odder the better. Each can add a die.")

    drawn_from: ClassVar = {"quality-0": "qualities", "quality-1": "qualities"}

    @property
    def inherited(self) -> tuple[Quality, ...]:
        qualities = self.adventurer.qualities
        return qualities[: len(qualities) - self.adventurer.draft_qualities]

    def earlier_answers(self) -> Mapping[str, Any]:
        answers: dict[str, str] = {}
        for n, quality in enumerate(self.adventurer.qualities[len(self.inherited) :]):
            answers |= {f"quality-{n}": quality.name, f"beside-{n}": quality.attribute}
        return answers

    def fields(self, args: Args) -> Iterator[Field]:
        adventurer = replace(self.adventurer, qualities=self.inherited)
        for n, usual in enumerate(
            (
                _("Very {origin}", origin=term(adventurer.origin)),
                _("Born {vocation}", vocation=term(adventurer.vocation)),
            )
        ):
            if room := room_for_a_quality(adventurer):
                yield Text(f"quality-{n}", _("A Quality"), cut(usual, 40), 40, required=True)
                yield Choice(f"beside-{n}", _("Write it beside"), room)
                adventurer = replace(adventurer, qualities=self._with(adventurer, args, n))

    @staticmethod
    def _with(adventurer: Adventurer, args: Args, n: int) -> tuple[Quality, ...]:
        new = [Quality(args[f"quality-{n}"], args[f"beside-{n}"])] if f"quality-{n}" in args else []
        return (*adventurer.qualities, *new)

    def write(self, play: Play, args: Args) -> None:
        drafts = sum(name.startswith("quality-") for name in args)
        adventurer = replace(self.adventurer, qualities=self.inherited, draft_qualities=drafts)
        for n in range(drafts):
            adventurer = replace(adventurer, qualities=self._with(adventurer, args, n))
        play.put_character(adventurer)


class GearStep(_Step):
    @property
    def rolled(self) -> bool:
        return bool(self.adventurer.silver)

    def hint(self) -> str:
        if self.rolled:
            return _("You have rolled for trinkets and silver, and the dice stand.")
        return _("A d6 on each of three tables of trinkets, and 2d6 + 20 silver for the shop.")

    def fields(self, args: Args) -> Iterator[Field]:
        if self.rolled:
            return
        yield Toggle("own", _("I rolled my own five dice"))
        if args["own"]:
            yield Faces("faces", _("Three for trinkets, then two for silver"), "5d6")

    def preview(self, args: Args) -> Preview:
        return preview_faces("5d6", args.faces("faces")) if args.toggle("own") else Preview()

    def write(self, play: Play, args: Args) -> None:
        if self.rolled:
            return
        faces = args.faces("faces") or play.chance().throw(5, range(1, 7))
        tables = (suggestions(play, table) for table in _TRINKETS)
        trinkets = [rows[(face - 1) % len(rows)] for rows, face in zip(tables, faces, strict=False)]
        for name in trinkets:
            give(play, self.actor, plain_item(name))
        play.amend_character(self.actor, silver=20 + sum(faces[3:]))
        # An unfinished adventurer has no name yet, so the roll is logged but not announced.
        text = _("{who} starts with {silver} SP.", who=self.subject(), silver=20 + sum(faces[3:]))
        haul = " · ".join(map(term, trinkets))
        shown = " ".join(map(str, faces))
        with play.typed_in(self.actor, shown) if args.toggle("own") else nullcontext():
            if self.adventurer.unfinished:
                play.log(text, upshot=haul, kind="roll")
            else:
                tell(play, text, haul, dice=())


class NameStep(_Step):
    subtitle = N_("Short and easy to shout.")

    drawn_from: ClassVar = {"name": "names"}

    def random_answers(self, play: Play) -> dict[str, Any]:
        return {"name": term(super().random_answers(play)["name"])}

    def fields(self, args: Args) -> Iterator[Field]:
        names = suggestions(self.view, "names")
        usual = unique_name(self.view, term(names[len(self.world.party) % len(names)]))
        yield Text("name", _("Name"), usual, 40, required=True)

    def guide(self, args: Args) -> str:
        adventurer = self.adventurer
        wounds, stress = adventurer.limits(self.world.options)
        items = listed(each.label for each in adventurer.backpack)
        carried = _("You carry {items}, and {silver} SP.", items=items, silver=adventurer.silver)
        limits = _(
            "You can bear {wounds} and {stress} Stress.",
            wounds=counted(wounds, "Wound"),
            stress=stress,
        )
        return f"{carried}\n{limits}"

    def write(self, play: Play, args: Args) -> None:
        taken = args["name"] != self.adventurer.name
        play.amend_character(
            self.actor, name=unique_name(play, args["name"]) if taken else args["name"]
        )


STEPS: Mapping[str, type[_Step]] = {
    N_("Attributes"): AttributesStep,
    N_("Origin"): OriginStep,
    N_("Vocation"): VocationStep,
    N_("Qualities"): QualitiesStep,
    N_("Background"): BackgroundStep,
    N_("Gear"): GearStep,
    N_("Name"): NameStep,
}
