"""What lasts between sessions: Heroes' Stories, Villains' Schemes, and counters for the rest."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from quarterdeck.engine.fields import Args, Choice, Field, Number, Option, Text, Toggle
from quarterdeck.engine.gm_moves import Edit
from quarterdeck.engine.moves import Move, Preview
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_2.characters import MOST_STRENGTH, Story
from quarterdeck.games.seventh_sea_2.world import (
    Counter,
    Scheme,
    Sight,
    Theah,
    Turn,
    amend,
    amend_character,
    without,
)
from quarterdeck.games.seventh_sea_2.wounds import OnCharacter

_MOST_OF_A_KIND = 30
_MOST_STEPS = 20
_LARGEST_COUNT = 999_999


def campaign_moves(view: Sight) -> Iterator[Move[Theah]]:
    world = view.world
    for id, hero in world.heroes.items():
        yield WriteStory(view, id, None)
        for story in hero.stories:
            if story.done < len(story.steps):
                yield TakeStep(view, id, story)
            yield WriteStory(view, id, story)
    yield from (AddScheme(view, GM, id) for id in world.villains)
    yield from (SettleScheme(view, GM, id) for id in world.schemes)
    yield AddCounter(view, GM)
    for id in world.counters:
        yield EditCounter(view, GM, id)
        yield from (Count(view, GM, id, step) for step in (-1, 1))


def _too_many(number: int, what: str) -> str:
    return f"There can be at most {_MOST_OF_A_KIND} {what}." if number >= _MOST_OF_A_KIND else ""


def _put_story(play: Turn, hero: str, id: str, story: Story | None) -> None:
    stories = {each.id: each for each in play.world.heroes[hero].stories} | {id: story}
    amend_character(play, hero, stories=tuple(filter(None, stories.values())))


@dataclass
class WriteStory(Move[Theah]):
    name = "story"

    story: Story | None

    @property
    def piece(self) -> str:
        return f"{self.actor}:{self.story.id if self.story else 'stories'}"

    def label(self) -> str:
        return f"Rewrite “{self.story.title}”" if self.story else "Begin a Story"

    def withheld(self) -> str:
        return (
            ""
            if self.story
            else _too_many(len(self.view.world.heroes[self.actor].stories), "Stories")
        )

    def fields(self, args: Args) -> Iterator[Field]:
        story = self.story or Story("", "A new Story", ("The first step",), "")
        yield Text("title", "Title", story.title, 80, required=True)
        yield Text("steps", "Steps, one a line", "\n".join(story.steps), 2000, True, multiline=True)
        yield Text("reward", "Reward", story.reward, 120, hint="Weaponry rises to 3")
        if self.story:
            yield Number("done", "Steps done", 0, len(_steps(args)), story.done)
            yield Toggle("drop", "Take it off the sheet", rare=True)

    def preview(self, args: Args) -> Preview:
        long = len(_steps(args)) > _MOST_STEPS
        return Preview("Save", against=f"A Story has at most {_MOST_STEPS} steps." if long else "")

    def apply(self, play: Turn, args: Args) -> None:
        id = self.story.id if self.story else play.new_id("story")
        story = Story(id, args["title"], _steps(args), args["reward"], args.number("done"))
        _put_story(play, self.actor, id, None if args.toggle("drop") else story)
        verb = "drops" if args.toggle("drop") else "rewrites" if self.story else "begins"
        play.log(f"{verb} the Story “{story.title}”.", who=play.name_of(self.actor))


def _steps(args: Args) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, args.text("steps").splitlines())))


@dataclass
class TakeStep(Move[Theah]):
    name = "story-step"

    story: Story

    @property
    def piece(self) -> str:
        return f"{self.actor}:{self.story.id}"

    @property
    def turn(self) -> str:
        return str(self.story.done)

    def label(self) -> str:
        return f"Step done: {self.story.steps[self.story.done]}"

    def apply(self, play: Turn, args: Args) -> None:
        story = replace(self.story, done=self.story.done + 1)
        _put_story(play, self.actor, story.id, story)
        ending = f"The Story ends. Reward: {story.reward or 'as the GM says'}."
        play.log(
            f"completes a step of “{story.title}”: {story.steps[self.story.done]}.",
            who=play.name_of(self.actor),
            upshot=ending if story.done == len(story.steps) else "",
        )


class AddScheme(OnCharacter):
    name = "scheme"

    def label(self) -> str:
        return f"A Scheme for {self.whom}"

    def withheld(self) -> str:
        return _too_many(len(self.view.world.schemes), "Schemes")

    def fields(self, args: Args) -> Iterator[Field]:
        world = self.view.world
        staked = sum(
            each.influence for each in world.schemes.values() if each.villain == self.target
        )
        yield Text("text", "The Scheme", "Something wicked", required=True)
        yield Number(
            "influence",
            "Influence at stake",
            0,
            max(0, world.villains[self.target].influence - staked),
            1,
        )

    def preview(self, args: Args) -> Preview:
        return Preview("Set it in motion", "Only you see it.")

    def apply(self, play: Turn, args: Args) -> None:
        scheme = Scheme(self.target, args["text"], args["influence"])
        amend(play, schemes={**play.world.schemes, play.new_id("scheme"): scheme})
        play.log(f"schemes: {scheme.text}", who=self.whom, only=())


@dataclass
class SettleScheme(Move[Theah]):
    name = "settle-scheme"

    scheme: str

    @property
    def piece(self) -> str:
        return self.scheme

    def label(self) -> str:
        return f"Settle “{self.view.world.schemes[self.scheme].text}”"

    def fields(self, args: Args) -> Iterator[Field]:
        stake = self.view.world.schemes[self.scheme].influence
        endings = (
            Option("succeeds", "It succeeds", f"The Villain gains {stake} Influence."),
            Option("is foiled", "It is foiled", f"The Villain loses {stake} Influence."),
            Option("is dropped", "It is dropped", "Nothing is won or lost."),
        )
        yield Choice("ending", "Ending", endings, decisive=True)

    def apply(self, play: Turn, args: Args) -> None:
        scheme, ending = play.world.schemes[self.scheme], args.text("ending")
        villain = play.world.villains[scheme.villain]
        change = scheme.influence * {"succeeds": 1, "is foiled": -1}.get(ending, 0)
        influence = max(0, min(villain.influence + change, MOST_STRENGTH))
        amend_character(play, villain.id, influence=influence)
        amend(play, schemes=without(play.world.schemes, self.scheme))
        play.log(
            f"“{scheme.text}” {ending}.",
            who=f"{villain.name}:",
            upshot=f"Influence {influence}.",
            only=(),
        )


class AddCounter(Move[Theah]):
    name = "add-counter"

    @property
    def piece(self) -> str:
        return "counters"

    def label(self) -> str:
        return "Add a counter"

    def withheld(self) -> str:
        return _too_many(len(self.view.world.counters), "counters")

    def fields(self, args: Args) -> Iterator[Field]:
        yield Text("name", "What it counts", "Favours", 40, required=True)
        yield Number("value", "Starts at", -_LARGEST_COUNT, _LARGEST_COUNT)
        yield Toggle("hidden", "Only I see it")

    def apply(self, play: Turn, args: Args) -> None:
        counter = Counter(**args)
        amend(play, counters={**play.world.counters, play.new_id("counter"): counter})
        play.log(f"{counter.name} starts at {counter.value}.", only=() if counter.hidden else None)


@dataclass
class EditCounter(Edit[Theah]):
    name = "counter"

    counter: str

    @property
    def piece(self) -> str:
        return self.counter

    def label(self) -> str:
        return f"Change {self.subject()}"

    def subject(self) -> str:
        return self.view.world.counters[self.counter].name

    def hidden(self) -> bool:
        return self.view.world.counters[self.counter].hidden

    def fields(self, args: Args) -> Iterator[Field]:
        value = self.view.world.counters[self.counter].value
        yield Number("value", "Count", -_LARGEST_COUNT, _LARGEST_COUNT, value)
        if self.hidden():
            yield Toggle("show", "Show the players", rare=True)
        yield Toggle("drop", "Remove it", rare=True)

    def write(self, play: Turn, args: Args) -> None:
        hidden = self.hidden() and not args.toggle("show")
        counter = Counter(self.subject(), args.number("value"), hidden)
        counters = {**play.world.counters, self.counter: counter}
        amend(play, counters=without(counters, self.counter) if args.toggle("drop") else counters)
        if args.toggle("show"):
            play.log(f"{counter.name} stands at {counter.value}.")


@dataclass
class Count(EditCounter):
    name = "count"

    step: int

    @property
    def turn(self) -> str:
        return "up" if self.step > 0 else "down"

    def label(self) -> str:
        return f"{self.subject()} {self.turn} by 1"

    def fields(self, args: Args) -> Iterator[Field]:
        return iter(())

    def apply(self, play: Turn, args: Args) -> None:
        value = play.world.counters[self.counter].value + self.step
        self.write(play, Args(value=value))
        play.log(f"{self.subject()} is now {value}.", only=() if self.hidden() else None)
