"""A Hero's Stories: steps to take, and a reward at the end."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from quarterdeck.engine.audience import EVERYONE, Audience
from quarterdeck.engine.casting import too_many
from quarterdeck.engine.fields import Args, Field, Number, Text, Toggle
from quarterdeck.engine.moves import Move, Preview
from quarterdeck.games.seventh_sea_2.characters import Story
from quarterdeck.games.seventh_sea_2.world import Sight, Theah, Turn, amend_character

_MOST_STEPS = 20


def story_moves(view: Sight) -> Iterator[Move[Theah]]:
    for id, hero in view.world.heroes.items():
        yield WriteStory(view, id, None)
        for story in hero.stories:
            if story.done < len(story.steps):
                yield TakeStep(view, id, story)
            yield WriteStory(view, id, story)


def _put_story(play: Turn, hero: str, id: str, story: Story | None) -> None:
    stories = {each.id: each for each in play.world.heroes[hero].stories} | {id: story}
    amend_character(play, hero, stories=tuple(filter(None, stories.values())))


@dataclass
class WriteStory(Move[Theah]):
    name = "story"
    overwrites = True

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
            else too_many(len(self.view.world.heroes[self.actor].stories), "Stories")
        )

    def fields(self, args: Args) -> Iterator[Field]:
        story = self.story or Story("", "A new Story", ("The first step",), "", secret=True)
        yield Text("title", "Title", story.title, 80, required=True)
        yield Text("steps", "Steps, one a line", "\n".join(story.steps), 2000, True, multiline=True)
        yield Text("reward", "Reward", story.reward, 120, hint="Weaponry rises to 3")
        readers = f"only the GM and {self.view.name_of(self.actor)}'s player see it"
        yield Toggle("secret", "Secret", story.secret, hint=readers)
        if self.story:
            yield Number("done", "Steps done", 0, len(_steps(args)), story.done)
            yield Toggle("drop", "Take it off the sheet", rare=True)

    def preview(self, args: Args) -> Preview:
        long = len(_steps(args)) > _MOST_STEPS
        return Preview("Save", against=f"A Story has at most {_MOST_STEPS} steps." if long else "")

    def apply(self, play: Turn, args: Args) -> None:
        id = self.story.id if self.story else play.new_id("story")
        story = Story(
            id, args["title"], _steps(args), args["reward"], args.number("done"), args["secret"]
        )
        _put_story(play, self.actor, id, None if args.toggle("drop") else story)
        verb = "drops" if args.toggle("drop") else "rewrites" if self.story else "begins"
        # Dropping a secret Story doesn't publish it, whatever the switch says.
        told = self.story if self.story and args.toggle("drop") and self.story.secret else story
        play.log(
            f"{verb} the Story “{story.title}”.",
            who=play.name_of(self.actor),
            audience=_audience(play, self.actor, told),
        )


def _audience(view: Sight, hero: str, story: Story) -> Audience:
    return view.audience_of(hero) if story.secret else EVERYONE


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
            audience=_audience(play, self.actor, story),
        )
