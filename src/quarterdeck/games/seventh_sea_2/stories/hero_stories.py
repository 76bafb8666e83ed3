"""A Hero's Stories: writing one, completing its steps, and taking its reward."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from quarterdeck.sdk import (
    EVERYONE,
    GM,
    Args,
    Audience,
    Field,
    Move,
    Number,
    Preview,
    Text,
    Toggle,
    Topic,
    nothing_to_add,
    too_many,
)
from ..characters.sheet import Sheet
from ..characters.story import Story
from ..words import N_, _
from ..world import Play, Position, World
from .rewards import gain_in_words, give_reward, likeliest_reward, reward_fields, step_guide

_MOST_STEPS = 20
_LONGEST_TITLE = 80


def story_moves(view: Position) -> Iterator[Move[World]]:
    yield from view.moves_of_each(_story_moves_of, view.world.heroes)


def _story_moves_of(view: Position, id: str) -> Iterator[Move[World]]:
    yield WriteStory(view, id, None)
    for story in view.world.heroes[id].stories:
        if story.done < len(story.steps):
            yield TakeStep(view, id, story)
        elif story.steps and not story.received:
            yield TakeReward(view, id, story)
        yield WriteStory(view, id, story)


def _stories_of(view: Position, owner: str) -> tuple[Story, ...]:
    return view.world.gm_stories if owner == GM else view.world.heroes[owner].stories


def put_story(play: Play, owner: str, id: str, story: Story | None) -> None:
    """Add or replace one of a Hero's or the GM's Stories. With None, remove it."""
    by_id = {each.id: each for each in _stories_of(play, owner)} | {id: story}
    stories = tuple(filter(None, by_id.values()))
    if owner == GM:
        play.amend(gm_stories=stories)
    else:
        play.amend_character(owner, stories=stories)


@dataclass
class WriteStory(Move[World]):
    name = "story"
    tip = N_(
        "A Story is how a Hero grows. Write the steps toward a goal, and the reward at its end."
    )
    overwrites = True

    story: Story | None

    @property
    def topic(self) -> Topic:
        return Topic.SHEET if self.story else Topic.PLAY

    @property
    def piece(self) -> str:
        return f"{self.actor}:{self.story.id if self.story else 'stories'}"

    def label(self) -> str:
        return _("Rewrite “{story}”", story=self.story.title) if self.story else _("Begin a Story")

    def withheld(self) -> str:
        unfinished = sum(not each.received for each in _stories_of(self.view, self.actor))
        return "" if self.story else too_many(unfinished, _("Stories"))

    def readers(self) -> str:
        return _("only the GM and {name}'s player see it", name=self.view.name_of(self.actor))

    def fields(self, args: Args) -> Iterator[Field]:
        story = self.story or Story("", "", (), "", secret=True)
        title, steps, reward = story.title, "\n".join(story.steps), story.reward
        yield Text("title", _("Title"), title, max(_LONGEST_TITLE, len(title)), bool(self.story))
        yield Text(
            "steps", _("Steps, one on each line"), steps, max(2000, len(steps)), multiline=True
        )
        if self.actor != GM:
            yield Text(
                "reward", _("Reward"), reward, max(120, len(reward)), hint=_("Athletics rises to 3")
            )
        limit = max(2000, len(story.text))
        yield Text(
            "text", _("What it is about"), story.text, limit, multiline=True, rare=not story.text
        )
        yield Toggle("secret", _("Secret"), story.secret, hint=self.readers())
        if self.story:
            yield Number("done", _("Steps done"), 0, len(_steps(args)), story.done)
            yield Toggle("drop", _("Remove this Story"), rare=True)

    def preview(self, args: Args) -> Preview:
        if self.story and args.toggle("drop"):
            return Preview(
                _("Remove it"), _("This removes “{story}”, with its steps.", story=self.story.title)
            )
        present = "\n".join(self.story.steps).splitlines() if self.story else ()
        long = len(_steps(args)) > max(_MOST_STEPS, len(present))
        against = _("A Story has at most {number} steps.", number=_MOST_STEPS) if long else ""
        preview = Preview(_("Save"), against=against) if _title(args) else nothing_to_add(against)
        return replace(preview, summary=self._guide(args))

    def _guide(self, args: Args) -> str:
        if self.actor == GM or not (self.world.published and _title(args)):
            return ""
        sheet = self.world.heroes[self.actor].sheet
        reward = likeliest_reward(self.view, sheet, args.text("reward"))
        return step_guide(self.view, sheet, reward, len(_steps(args)))

    def apply(self, play: Play, args: Args) -> None:
        id = self.story.id if self.story else play.new_id("story")
        story = replace(
            self.story or Story(id, "", (), ""),
            title=_title(args),
            steps=_steps(args),
            reward=args.text("reward"),
            text=args.text("text"),
            done=args.number("done"),
            secret=args.toggle("secret"),
        )
        if not story.title:
            return
        if story.done < len(story.steps):
            story = replace(story, received="")
        put_story(play, self.actor, id, None if args.toggle("drop") else story)
        if args.toggle("drop"):
            text = N_("{who} drops the Story “{story}”.")
        elif self.story:
            text = N_("{who} rewrites the Story “{story}”.")
        else:
            text = N_("{who} begins the Story “{story}”.")
        # Dropping a secret Story is logged in secret, even if the form's Secret toggle is off.
        told = self.story if self.story and args.toggle("drop") and self.story.secret else story
        play.log(
            _(text, who=play.name_of(self.actor), story=story.title),
            audience=_audience(play, self.actor, told),
        )


def _audience(view: Position, hero: str, story: Story) -> Audience:
    return view.audience_of(hero) if story.secret else EVERYONE


def _title(args: Args) -> str:
    """Return the Story's title. If none was given, use its first step, or else its reward."""
    return args.text("title") or next(iter(_steps(args)), args.text("reward"))[:_LONGEST_TITLE]


def _steps(args: Args) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, args.text("steps").splitlines())))


@dataclass
class TakeReward(Move[World]):
    name = "story-reward"

    story: Story

    @property
    def piece(self) -> str:
        return f"{self.actor}:{self.story.id}"

    @property
    def sheet(self) -> Sheet:
        return self.world.heroes[self.actor].sheet

    def label(self) -> str:
        return _("Take the reward for “{story}”", story=self.story.title)

    def hint(self) -> str:
        return self.story.reward and _("Reward: {reward}", reward=self.story.reward)

    def fields(self, args: Args) -> Iterator[Field]:
        return reward_fields(self.view, self.sheet, self.story.reward, args)

    def preview(self, args: Args) -> Preview:
        gain = gain_in_words(self.sheet, self.story.reward, args)
        button = _("Take the reward") if gain else _("Leave the reward for later")
        name = self.view.name_of(self.actor)
        lines = [
            _("{name} gains {reward}.", name=name, reward=gain)
            if gain
            else _("The reward waits on the sheet.")
        ]
        if self.world.published:
            lines.append(step_guide(self.view, self.sheet, args, len(self.story.steps)))
        return Preview(button, "\n".join(lines))

    def apply(self, play: Play, args: Args) -> None:
        self.reward(play, self.story, args)

    def reward(self, play: Play, story: Story, args: Args) -> None:
        story = replace(story, received=gain_in_words(self.sheet, story.reward, args))
        put_story(play, self.actor, story.id, story)
        if story.received:
            told = N_("{who} takes the reward for “{story}”.")
        else:
            told = N_("{who} has yet to take the reward for “{story}”.")
        name, audience = play.name_of(self.actor), _audience(play, self.actor, story)
        play.log(
            _(told, who=name, story=story.title),
            audience=audience,
        )
        give_reward(play, self.actor, args)


class TakeStep(TakeReward):
    """Completes a Story's next step. The last step also offers the reward."""

    name = "story-step"

    @property
    def turn(self) -> str:
        return str(self.story.done)

    @property
    def is_last(self) -> bool:
        return self.story.done + 1 == len(self.story.steps)

    def label(self) -> str:
        return _("Step done: {step}", step=self.story.steps[self.story.done])

    def fields(self, args: Args) -> Iterator[Field]:
        return super().fields(args) if self.is_last else iter(())

    def preview(self, args: Args) -> Preview:
        return super().preview(args) if self.is_last else Preview()

    def apply(self, play: Play, args: Args) -> None:
        story = replace(self.story, done=self.story.done + 1)
        put_story(play, self.actor, story.id, story)
        step = self.story.steps[self.story.done].rstrip(".")
        if story.reward:
            ending = _("The Story ends. Reward: {reward}.", reward=story.reward)
        else:
            ending = _("The Story ends. Reward: as the GM says.")
        play.log(
            _(
                "{who} completes a step of “{story}”: {step}.",
                who=play.name_of(self.actor),
                story=story.title,
                step=step,
            ),
            upshot=ending if self.is_last else "",
            audience=_audience(play, self.actor, story),
        )
        if self.is_last:
            self.reward(play, story, args)
