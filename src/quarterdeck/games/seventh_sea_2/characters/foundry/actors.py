"""Foundry's actors, as Heroes, Villains, monsters, Brute Squads and ships."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from quarterdeck.sdk import (
    LONGEST_TEXT,
    BadInput,
    Content,
    ImportedCharacter,
    in_pieces,
    one_line,
    plain,
    quoted,
    term,
    too_many,
)
from ...combat.brutes import SQUAD_TYPES
from ...combat.death_spiral import CORE_ROOM, TIERS
from ...magic.power import Power
from ...ships.ship import Ship
from ...words import _, counted
from ...world import Play, Scheme
from ..advantages import Advantage
from ..belongings import Gear, Section
from ..character import MOST_POINTS, MOST_STRENGTH, Character, Hero, Squad, Villain
from ..sheet import MOST_ADVANTAGES, Sheet
from ..skills import HIGHEST_SKILL, HIGHEST_TRAIT, TRAITS, printed_skills
from ..story import Story
from ..wording import titled
from . import items
from .documents import Document, labelled_text, paragraphs

TYPES = ("playercharacter", "hero", "villain", "monster", "brute", "ship", "dangerpts")
_HEADING = re.compile(r"(?im)^(concept|biography):?$")
_BULLET = re.compile(r"^\s*[-*•]\s+")
_REPUTATION = re.compile(r"([^\W\d][^\d():.]{0,29}?) *[:(x]? *\b([1-5])?\)?")
_LONGEST_THING = 120
_HIGHEST_FEAR = 5


class ActorReader:
    """Reads one actor. Whatever has no place of its own on the sheet becomes a section."""

    def __init__(self, content: Content, actor: Document) -> None:
        self.content, self.actor, self.system, self.notes = (
            content,
            actor,
            actor.system,
            actor.notes,
        )
        self.items = [*actor.items, *self._older_arcana()]
        self.sections: list[Section] = []
        self.schemes: list[Scheme] = []

    def read(self) -> ImportedCharacter:
        readers: dict[str, Callable[[], Character]] = {
            **dict.fromkeys(("playercharacter", "hero"), self._hero),
            **dict.fromkeys(("villain", "monster"), self._villain),
            "brute": self._squad,
            "ship": self._ship,
        }
        self._expect_a_character()
        self._note_what_stays()
        self._read_crew()
        self._read_effects()
        character, notes = readers[self.actor.type](), self.notes
        return ImportedCharacter(
            character,
            skipped=tuple(notes.skipped),
            as_text=tuple(dict.fromkeys(notes.as_text)),
            private=paragraphs(*notes.private),
            finish=self._add_schemes if self.schemes else None,
        )

    def _expect_a_character(self) -> None:
        self.actor.expect_our_system()
        name = quoted(self.actor.name)
        if self.actor.type == "dangerpts":
            points = counted(self.system.number("points", 0, MOST_POINTS), "Danger Point")
            raise BadInput(
                _(
                    "{name} is no character, but Foundry's counter for the GM's Danger "
                    "Points. It holds {points}, and the GM can set this table's own pool "
                    "to that.",
                    name=name,
                    points=points,
                )
            )
        if self.actor.type not in TYPES:
            raise BadInput(
                _(
                    "{name} is of the type {type}, which svnsea2e lacks.",
                    name=name,
                    type=quoted(self.actor.type),
                )
            )

    def _note_what_stays(self) -> None:
        if (picture := self.actor.top.line("img")) and not picture.startswith(
            ("icons/", "systems/")
        ):
            self.notes.skipped.append(_("The portrait, which you can add on the sheet"))
        if raises := self.system.number("initiative", 0, MOST_POINTS):
            self.notes.skipped.append(
                _("{raises} left from the last Round", raises=counted(raises, "Raise"))
            )

    def _read_effects(self) -> None:
        """An item keeps its own Active Effects, which Foundry may also have copied to the actor."""
        on_items = {text for item in self.items for text in item.effects()}
        self.notes.as_text += [
            _("Active Effects of {name}", name=e.name) for e in self.items if e.effects()
        ]
        own = (text for text in self.actor.effects() if text not in on_items)
        self._add_section(_("Active Effects"), paragraphs(*own))

    def _read_crew(self) -> None:
        """A roster is in a ship's flags or, in later versions, her `crew`. It holds no names."""
        flags = self.actor.top["flags"]["svnsea2e"]
        self._add_section(_("Post aboard"), flags["crewmember"].line("role"))
        crew = self.system.objects("crew") if self.actor.type == "ship" else ()
        posts = Counter(each.line("role") or _("No post") for each in crew)
        self._add_section(
            _("Roster"), "\n".join(titled(term(post), n) for post, n in posts.items())
        )
        if size := posts.total() or len(flags["shipscrew"].texts("members")):
            self.notes.skipped.append(
                _(
                    "The names of the {number} on her roster, which Foundry leaves out of the file",
                    number=size,
                )
            )

    def _hero(self) -> Hero:
        system, traits, skills = self.system, self.system["traits"], self.system["skills"]
        if not all(trait.lower() in traits.values for trait in TRAITS):
            raise BadInput(
                _("This Foundry actor lacks 7th Sea's five Traits. Is it from svnsea2e?")
            )
        ranks = {s: skills.number(s.lower(), 0, HIGHEST_SKILL) for s in printed_skills(core=True)}
        concept, history = self._concept_and_history()
        wounds, dramatic = self._wounds(CORE_ROOM)
        held, stories = system.number("heropts", 0, MOST_POINTS), tuple(self._stories())
        sheet = Sheet(
            id="",
            name=self.actor.name,
            concept=concept,
            history=history,
            nation=system.line("nation"),
            faith=system.line("religion"),
            traits={trait: traits.number(trait.lower(), 1, HIGHEST_TRAIT) for trait in TRAITS},
            skills={skill: rank for skill, rank in ranks.items() if rank},
            advantages=self._advantages(),
            reputation=self._reputation(),
            wealth=self._wealth(),
            corruption=system.number("corruptionpts", 0, MOST_POINTS),
            powers=self._powers(),
            gear=(*self._gear(), *map(self._artifact, self._take("artifact"))),
            languages=tuple(dict.fromkeys(map(one_line, system.texts("languages")))),
            societies=tuple(map(items.society_from, self._take("secretsociety"))),
        )
        self._keep_private(*self._take("scheme"))
        return Hero(
            sheet=replace(sheet, sections=self._all_the_rest()),
            hero_points=held,
            wounds=wounds,
            dramatic_wounds=dramatic,
            stories=stories,
        )

    def _villain(self) -> Villain:
        traits, system = self.system["traits"], self.system
        if "strength" not in traits.values:
            raise BadInput(_("This Foundry actor has no Strength. Is it from svnsea2e?"))
        strength = traits.number("strength", 1, MOST_STRENGTH)
        wounds, dramatic = self._wounds(strength)
        for title, text in zip(
            (_("Concept"), _("Biography")), self._concept_and_history(), strict=True
        ):
            self._add_section(title, text)
        for item in self._take("scheme"):
            influence = item.system.number("influence", 0, 2 * MOST_STRENGTH)
            self.schemes.append(
                Scheme("", paragraphs(item.name, items.whole_text(item)), influence)
            )
        advantages = self._advantages()
        return Villain(
            id="",
            name=self.actor.name,
            strength=strength,
            influence=traits.number("influence", 0, MOST_STRENGTH),
            fear=system.number("fear", 0, _HIGHEST_FEAR),
            monster=self.actor.type == "monster",
            duelist=any(each.kind == "style" for each in advantages),
            advantages=advantages,
            powers=self._powers(),
            wounds=wounds,
            dramatic_wounds=dramatic,
            sections=self._all_the_rest(),
        )

    def _squad(self) -> Squad:
        size, ability = (
            self.system["traits"].number("strength", 1, MOST_STRENGTH),
            self.system["ability"],
        )
        name, text = ability.line("name"), ability.text("description")
        kind = next((each for each in SQUAD_TYPES if plain(name)[:4] == plain(each)[:4]), "")
        if text or (name and not kind):
            self._add_section(
                _("Ability: {name}", name=name) if name else _("Ability"), text, even_if_empty=True
            )
        standing = size - self.system.number("wounds", 0, size)
        # A Squad has no sheet to hold text.
        self.notes.private += [paragraphs(each.title, each.text) for each in self._all_the_rest()]
        return Squad(id="", name=self.actor.name, strength=standing, size=size, type=kind)

    def _ship(self) -> Ship:
        system = self.system
        if not system.values.keys() & {"class", "cargo", "origin", "crewstatus"}:
            raise BadInput(
                _("This Foundry ship has no class, origin or cargo. Is it from svnsea2e?")
            )
        hits, critical = self._wounds(CORE_ROOM)
        cargo = self._things("cargo", _("Cargo"))
        return Ship(
            id="",
            name=self.actor.name,
            ship_class=system.line("class"),
            origin=system.line("origin"),
            morale=system.line("crewstatus"),
            hits=hits,
            critical_hits=critical,
            wealth=self._wealth(),
            cargo=cargo,
            sections=self._all_the_rest(),
        )

    def _add_schemes(self, play: Play, villain: str) -> None:
        for each in self.schemes:
            if full := too_many(len(play.world.schemes), _("Schemes")):
                advice = _("Settle some, so that {name} can bring theirs.", name=self.actor.name)
                raise BadInput(f"{full} {advice}")
            scheme = replace(each, villain=villain)
            play.amend(schemes={**play.world.schemes, play.new_id("scheme"): scheme})

    def _older_arcana(self) -> Iterator[Document]:
        """Yield a Virtue and a Hubris as items. Early versions kept them in the actor's fields."""
        for kind in ("virtue", "hubris"):
            arcana = self.system["arcana"][kind]
            if name := arcana.line("name"):
                inside = {key: each for key, each in arcana.values.items() if key != "name"}
                arcana.read.update(inside)
                yield Document({"name": name, "type": kind, "system": inside}, self.notes)

    def _take(self, *types: str) -> list[Document]:
        taken = [each for each in self.items if each.type in types]
        self.items = [each for each in self.items if each.type not in types]
        return taken

    def _wounds(self, room: int) -> tuple[int, int]:
        """Return Wounds in the current tier, and Dramatic Wounds, from Foundry's count of boxes."""
        tiers, wounds = divmod(self.system.number("wounds", 0, 200), room + 1)
        return wounds, max(tiers, self.system.number("dwounds", 0, TIERS + 1, _("Dramatic Wounds")))

    def _wealth(self) -> int:
        """Return Wealth. Early versions took any words for it, and those stay to become text."""
        written = self.system.values.get("wealth")
        is_words = isinstance(written, str) and not written.strip().isdecimal()
        return 0 if is_words else self.system.number("wealth", 0, MOST_POINTS)

    def _concept_and_history(self) -> tuple[str, str]:
        """Split Foundry's one text at its two headings, or else after its first paragraph."""
        before, *rest = (each.strip() for each in _HEADING.split(self.system.text("concept")))
        parts = [*zip(map(str.lower, rest[::2]), rest[1::2], strict=True)]
        concept = paragraphs(before, *(text for title, text in parts if title == "concept"))
        history = paragraphs(*(text for title, text in parts if title == "biography"))
        if not parts:
            concept, __, history = concept.partition("\n\n")
        history = paragraphs(history, self.system.text("biography"))
        return self._within_a_file(_("Concept"), concept), self._within_a_file(
            _("Biography"), history
        )

    def _within_a_file(self, title: str, text: str) -> str:
        """Return as much text as one field of a file holds. The rest goes on in sections."""
        first, *more = in_pieces(text, LONGEST_TEXT) or [""]
        self.sections += [Section(_("{title}, continued", title=title), each) for each in more]
        return first

    def _advantages(self) -> tuple[Advantage, ...]:
        taken, found = self._take(*items.KINDS), list[Advantage]()
        self.items += taken[MOST_ADVANTAGES:]
        for number, item in enumerate(taken[:MOST_ADVANTAGES]):
            new = items.advantage_from(self.content, item)
            if items.is_only_text(new):
                self.notes.as_text.append(items.title_of(item))
            # A Hero can take some Advantages twice, and each copy needs an id.
            id = f"own-{number}" if any(each.id == new.id for each in found) else new.id
            found.append(replace(new, id=id, text=self._within_a_file(new.name, new.text)))
        return tuple(found)

    def _powers(self) -> tuple[Power, ...]:
        found: list[Power] = []
        for number, item in enumerate(self._take("sorcery")):
            new = items.power_from(self.content, item)
            if items.is_plain_power(new):
                self.notes.as_text.append(items.title_of(item))
            id = f"{new.id}-{number}" if any(each.id == new.id for each in found) else new.id
            found.append(replace(new, id=id, text=self._within_a_file(new.name, new.text)))
        return tuple(found)

    def _stories(self) -> Iterator[Story]:
        """Read the Stories, which are secret. Anyone can read a section, so none goes in one."""
        for item in self._take("story"):
            if items.is_in_play(item):
                story = items.story_from(item)
                text, *more = in_pieces(story.text, LONGEST_TEXT) or [""]
                self.notes.private += [
                    labelled_text(_("{title}, continued", title=story.title), e) for e in more
                ]
                yield replace(story, text=text, secret=True)
            else:
                self._keep_private(item)

    def _reputation(self) -> dict[str, int]:
        """Read a list such as "Honest 2, Daring". Anything more wordy becomes a section."""
        text = self.system.text("reputation")
        parts = [_BULLET.sub("", each).strip() for each in re.split("[,;\n]", text) if each.strip()]
        found = [match for each in parts if (match := _REPUTATION.fullmatch(each))]
        if len(found) == len(parts) and all(len(each[1].split()) <= 3 for each in found):
            return {each[1]: int(each[2] or 1) for each in found}
        self._add_section(_("Reputation"), text)
        return {}

    def _things(self, key: str, title: str) -> tuple[str, ...]:
        """Read a list with a thing on each line. Prose becomes a section, with its paragraphs."""
        text = self.system.text(key)
        lines = [_BULLET.sub("", each).strip() for each in text.splitlines() if each.strip()]
        if len(lines) <= MOST_ADVANTAGES and all(len(each) <= _LONGEST_THING for each in lines):
            return tuple(lines)
        self._add_section(title, text)
        return ()

    def _gear(self) -> Iterator[Gear]:
        return map(Gear, self._things("equipment", _("Equipment")))

    def _artifact(self, item: Document) -> Gear:
        self.notes.as_text.append(items.title_of(item))
        return Gear(item.name, self._within_a_file(item.name, items.whole_text(item)))

    def _keep_private(self, *secrets: Document) -> None:
        for item in secrets:
            title = items.title_of(item)
            self.notes.as_text.append(title)
            self.notes.private.append(labelled_text(title, items.whole_text(item)) or title)

    def _add_section(self, title: str, text: str, *, even_if_empty: bool = False) -> None:
        if text or even_if_empty:
            self.sections += items.sections_of(title, text)
            self.notes.as_text.append(title)

    def _all_the_rest(self) -> tuple[Section, ...]:
        """Return the sections, with one for each field and item that nothing has read."""
        for title, text in self.system.unread():
            self._add_section(title, text)
        for item in self.items:
            self._add_section(items.title_of(item), items.whole_text(item), even_if_empty=True)
        return tuple(self.sections)
