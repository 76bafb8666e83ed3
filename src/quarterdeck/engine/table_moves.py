"""Moves that every table has and no game's state feels: talk, loose dice and preferences."""

from collections.abc import Iterator, Mapping

from quarterdeck.dice import limits
from quarterdeck.dice.parser import parse
from quarterdeck.dice.rolling import roll, roll_with
from quarterdeck.engine.fields import Args, Choice, Faces, Field, Option, Text, Toggle
from quarterdeck.engine.moves import Move, Preview
from quarterdeck.engine.play import Play
from quarterdeck.engine.position import Position
from quarterdeck.engine.roll import preview_faces
from quarterdeck.engine.seats import ANYONE
from quarterdeck.engine.state import W
from quarterdeck.errors import BadInput

CHAT_LIMIT = 2_000
# A log line that listed a thousand dice would bury the rest.
_LONGEST_WORKING = 300


def table_moves(view: Position[W]) -> Iterator[Move[W]]:
    yield Say(view, ANYONE)
    yield RollLoose(view, ANYONE)
    yield Preferences(view, ANYONE)


class Say(Move[W]):
    name = "say"

    def label(self) -> str:
        return "Say something"

    def fields(self, args: Args) -> Iterator[Field]:
        yield Text("text", "Message", "Ahoy!", CHAT_LIMIT, required=True, multiline=True)

    def apply(self, play: Play[W], args: Args) -> None:
        play.log(args.text("text"), who=f"{play.seats[play.seat].name}:", kind="chat")


class RollLoose(Move[W]):
    name = "roll"
    refusal = BadInput

    def label(self) -> str:
        return "Roll any dice"

    def fields(self, args: Args) -> Iterator[Field]:
        usual = self.view.game.usual_rolls[0]
        yield Text("expr", "Dice", usual, limits.CHARACTERS, required=True)
        readers = "only you see it" if self.view.is_gm else "only you and the GM see it"
        yield Toggle("secret", "Secret", hint=readers)
        yield Toggle("own", "I rolled my own dice")
        if args.toggle("own"):
            yield Faces("faces", "Your dice", args.text("expr"))

    def preview(self, args: Args) -> Preview:
        expr = args.text("expr")
        if args.toggle("own"):
            return preview_faces(expr, args.faces("faces"))
        try:
            return Preview(f"Roll {parse(expr).text}", roll=expr)
        except BadInput as problem:
            return Preview("Roll", against=str(problem))

    def apply(self, play: Play[W], args: Args) -> None:
        expr = args.text("expr")
        if args.toggle("own"):
            rolled = roll(expr, faces=args.faces("faces"))
        else:
            rolled = roll_with(play.typed or play.chance(), expr)
        play.note_fortune(ANYONE, expr, rolled.total, secret=args.toggle("secret"))
        words = [
            "secretly rolls" if args.toggle("secret") else "rolls",
            rolled.expr,
            rolled.label and f"for {rolled.label}",
            "with real dice" if args.toggle("own") or play.typed else "",
            rolled.working if len(rolled.working) <= _LONGEST_WORKING else "",
            "=",
        ]
        play.log(
            " ".join(filter(None, words)),
            who=play.seats[play.seat].name,
            upshot=rolled.upshot,
            kind="roll",
            only=[ANYONE] if args.toggle("secret") else None,
        )


_HABITS = (
    Option("app", "The app's dice"),
    Option("faces", "My own, die by die"),
    Option("total", "My own, only the result"),
)
_STANDING = {"ask": None, "always": True, "never": False}


class Preferences(Move[W]):
    name = "preferences"

    @property
    def questions(self) -> Mapping[str, str]:
        game = self.view.game
        return {**game.questions, **game.gm_questions} if self.view.is_gm else game.questions

    def label(self) -> str:
        return "My dice and standing answers" if self.questions else "My dice"

    def fields(self, args: Args) -> Iterator[Field]:
        seat = self.view.seats[self.view.seat]
        yield Choice("habit", "I roll", _HABITS, seat.habit)
        for topic, label in self.questions.items():
            options = tuple(Option(word, word.title()) for word in _STANDING)
            now = next(word for word, yes in _STANDING.items() if yes is seat.standing.get(topic))
            yield Choice(topic, label, options, now)

    def preview(self, args: Args) -> Preview:
        return Preview("Save")

    def apply(self, play: Play[W], args: Args) -> None:
        answers = {topic: _STANDING[args.text(topic)] for topic in self.questions}
        standing = {topic: yes for topic, yes in answers.items() if yes is not None}
        play.amend_seat(habit=args.text("habit"), standing=standing)
