"""Forms for editing an adventurer's sheet. The player and the GM use them, and edits are logged."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from quarterdeck.sdk import (
    Args,
    Choice,
    EditSheet,
    Field,
    Many,
    Move,
    Number,
    Option,
    Preview,
    Text,
    Toggle,
    as_id,
    term,
)
from ..effects.effect import ATTRIBUTES
from ..gear.inventory import MOST_SILVER
from ..magic.learning_spells import TWO_WORDS, is_spell_name, school_options
from ..rolls.skills import skills_at
from ..words import N_, _, as_saved, term_field
from ..world import AdventurerMove, Play, Position, World
from .character import XP_A_RANK, ZENITH, Spell

_MOST_LISTED = 30


def editing_moves(view: Position, id: str) -> Iterator[Move[World]]:
    for edit in (EditTracks, EditIdentity, EditSkills, EditSpells):
        yield edit(view, id)
    if view.is_gm and view.world.party[id].qualities:
        yield EditQualities(view, id)


class _EditAdventurer(EditSheet[World], AdventurerMove):
    def number(self, name: str, label: str, most: int, **rest: Any) -> Number:
        now = getattr(self.adventurer, name)
        return Number(name, label, 0, max(most, now), now, **rest)

    def write(self, play: Play, args: Args) -> None:
        play.amend_character(self.actor, **args)


class EditTracks(_EditAdventurer):
    name, part = "edit", N_("Stamina, Menaces and silver")

    def fields(self, args: Args) -> Iterator[Field]:
        adventurer = self.adventurer
        wounds, stress = adventurer.limits(self.world.options)
        yield self.number("stamina", _("Stamina"), adventurer.max_stamina)
        yield self.number("wounds", _("Wounds"), wounds)
        yield self.number("stress", _("Stress"), stress)
        yield self.number("armor_lost", _("Armor worn away"), adventurer.max_armor)
        yield self.number("silver", _("Silver"), MOST_SILVER)
        yield self.number("base_stamina", _("Maximum Stamina"), 99, rare=True)
        yield self.number("xp", _("Experience"), ZENITH * XP_A_RANK, rare=True)
        if adventurer.can("grog"):
            yield self.number("doses", _("Doses of grog"), 20, rare=True)
        if self.view.is_gm:
            yield Toggle("knocked_out", _("Knocked out"), adventurer.knocked_out, rare=True)
            yield Toggle("dead", _("Dead"), adventurer.dead, rare=True)
            names = {as_id(each.source): each.source for each in adventurer.marks}
            if names:
                yield Many(
                    "marks",
                    _("Still in effect"),
                    tuple(Option(id, term(name)) for id, name in names.items()),
                    [*names],
                    rare=True,
                )

    def write(self, play: Play, args: Args) -> None:
        marks = self.adventurer.marks
        if "marks" in args:
            marks = tuple(each for each in marks if as_id(each.source) in args["marks"])
        super().write(play, Args(args, marks=marks))


class EditIdentity(_EditAdventurer):
    name, part = "identity", N_("name and Scars")

    def fields(self, args: Args) -> Iterator[Field]:
        adventurer = self.adventurer
        yield Text("name", _("Name"), adventurer.name, 60, required=True)
        yield term_field("origin", _("Origin"), adventurer.origin, 40)
        yield term_field("background", _("Background"), adventurer.background, 40)
        if adventurer.can("companion"):
            yield term_field("companion", _("Companion"), adventurer.companion, 40)
        for n, scar in enumerate(adventurer.scars):
            yield Text(f"scar-{n}", _("Scar"), scar, 60, required=not self.view.is_gm)

    def write(self, play: Play, args: Args) -> None:
        scars = tuple(text for key, text in args.items() if key.startswith("scar-") and text)
        was, kept = self.adventurer, ("origin", "background", "companion")
        texts = {key: as_saved(args[key], getattr(was, key)) for key in kept if key in args}
        play.amend_character(self.actor, name=args["name"], scars=scars, **texts)


class EditSkills(_EditAdventurer):
    name, part = "skills", N_("Attributes and Skills")

    def skills(self) -> list[str]:
        """Return the table's Skills, and any on the sheet that the table has since removed."""
        return list(dict.fromkeys((*skills_at(self.view), *self.adventurer.skills)))

    def fields(self, args: Args) -> Iterator[Field]:
        ranks: dict[str, int] = {**self.adventurer.attributes, **self.adventurer.skills}  # type: ignore[dict-item]
        for name in (*ATTRIBUTES, *self.skills()):
            rank = ranks.get(name, 0)
            yield Number(
                name, term(name), 0, max(12, rank), rank, rare=name not in ATTRIBUTES and not rank
            )

    def write(self, play: Play, args: Args) -> None:
        attributes = {name: args[name] for name in ATTRIBUTES}
        play.amend_character(
            self.actor, attributes=attributes, skills={n: args[n] for n in self.skills() if args[n]}
        )


class EditSpells(_EditAdventurer):
    name, part = "spells", N_("spells")

    def fields(self, args: Args) -> Iterator[Field]:
        adventurer = self.adventurer
        if not adventurer.can("magic"):
            hint = _("After a month with a Magic User. Each spell costs 1 Stress")
            yield Toggle("taught", _("Taught to cast"), adventurer.taught, hint=hint)
            if not args["taught"]:
                return
        yield Choice("school", _("School"), school_options(), adventurer.school)
        for n, spell in enumerate(adventurer.spells):
            label = _("{school} spell", school=term(spell.school))
            yield term_field(f"spell-{n}", label, spell.name, 60)
        if len(adventurer.spells) < _MOST_LISTED:
            yield Text("new", _("A new spell"), limit=60, hint=_("Two words"))
        if args.text("new"):
            yield Choice("new_school", _("Its school"), school_options(), args["school"])

    def preview(self, args: Args) -> Preview:
        old = {term(each.name) for each in self.adventurer.spells}
        names = (text for key, text in args.items() if key == "new" or key.startswith("spell-"))
        misnamed = any(name and name not in old and not is_spell_name(name) for name in names)
        return replace(super().preview(args), against=_(TWO_WORDS) if misnamed else "")

    def write(self, play: Play, args: Args) -> None:
        old = self.adventurer
        spells = [
            replace(s, name=as_saved(args.get(f"spell-{n}", s.name), s.name))
            for n, s in enumerate(old.spells)
        ]
        spells += [Spell(args["new"], args["new_school"])] if args.text("new") else []
        kept = tuple(each for each in spells if each.name)
        play.amend_character(
            old.id,
            taught=args.toggle("taught"),
            school=args.get("school", old.school),
            spells=kept,
        )


class EditQualities(_EditAdventurer):
    name, part = "qualities", N_("Qualities")

    def fields(self, args: Args) -> Iterator[Field]:
        for n, quality in enumerate(self.adventurer.qualities):
            label = _("Beside {attribute}", attribute=term(quality.attribute))
            yield term_field(str(n), label, quality.name, 40)

    def write(self, play: Play, args: Args) -> None:
        qualities = enumerate(self.adventurer.qualities)
        renamed = (replace(q, name=as_saved(args[str(n)], q.name)) for n, q in qualities)
        play.amend_character(self.actor, qualities=tuple(each for each in renamed if each.name))
