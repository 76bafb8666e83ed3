"""Chat and its slash commands. They are parsed here, so every front end has the same ones."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from quarterdeck.errors import BadInput
from quarterdeck.words import N_, _, colon, pgettext, quoted
from ..core.audience import EVERYONE, THE_GM, Audience
from ..core.fields import Args, Choice, Field, Option, Text
from ..core.moves import Move, Preview, Topic
from ..core.play import Play
from ..core.position import Position
from ..core.seats import ANYONE
from ..core.state import W
from .loose_dice import preview_roll, roll_loose
from .recipients import names_in, read_recipients, recipients, who_will_see
from .voices import read_voice, voices

CHAT_LIMIT = 2_000
TO_EVERYONE, AS_MYSELF = "everyone", "myself"

# Each command has the names that Roll20 and Foundry give it.
_WHISPER = ("w", "whisper")
_EMOTE = ("me", "em", "emote")
_AS = ("as", "ic")
_ROLL = ("r", "roll")
_SECRET_ROLL = ("gr", "gmr", "gmroll", "secret")
_BLIND_ROLL = ("br", "broll", "blindroll")
# Pasted text can begin with characters that can't be seen.
_COMMAND = re.compile(r"[\s\u200b-\u200f\u2060\ufeff]*[/\uff0f](\S*)\s*(.*)", re.DOTALL)
_LATER_COMMAND = re.compile(
    rf"\n\s*/({'|'.join((*_WHISPER, *_SECRET_ROLL, *_BLIND_ROLL))})\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Message:
    """A parsed chat message. For a roll, `text` is the dice expression."""

    kind: Literal["words", "emote", "roll"]
    text: str
    audience: Audience
    # The name of the character who says it, if the sender isn't speaking as themselves.
    voice: str = ""


def read_message(view: Position[Any], typed: str, audience: Audience) -> Message:
    """Parse a chat message. A command with its own audience, such as /w, overrides `audience`."""
    if later := _LATER_COMMAND.search(typed):
        raise BadInput(
            _(
                "/{command} works only at the start of a message. Send it by itself.",
                command=later[1],
            )
        )
    if not (found := _COMMAND.match(typed)):
        return Message("words", typed, audience)
    if found[1].startswith("/"):
        return Message("words", typed[found.start(1) :], audience)
    command, rest = found[1].lower(), found[2]
    if command in _WHISPER:
        audience, words = read_recipients(view, rest)
        inner = _COMMAND.match(words)
        if inner and inner[1].lower() in (*_EMOTE, *_ROLL, *_AS):
            return read_message(view, words, audience)
        message = Message("words", words, audience)
    elif command in _AS:
        voice, words = read_voice(view, rest)
        message = Message("words", words, audience, voice)
    elif command in _EMOTE:
        message = Message("emote", rest, audience)
    elif command in _ROLL:
        message = Message("roll", rest, audience)
    elif command in _SECRET_ROLL:
        message = Message("roll", rest, view.audience_of(ANYONE))
    elif command in _BLIND_ROLL:
        message = Message("roll", rest, THE_GM)
    else:
        raise BadInput(
            _(
                "There is no command {command}. Try /w, /me, /as, /roll, /gmroll or "
                "/blindroll, or begin with // to send a plain slash.",
                command=quoted("/" + found[1]),
            )
        )
    if not message.text:
        if message.kind == "roll":
            raise BadInput(_("/{command} still needs the dice, such as 2d6.", command=command))
        raise BadInput(_("/{command} still needs the words to send.", command=command))
    return message


class Say(Move[W]):
    name = "say"
    topic = Topic.PERSONAL
    refusal = BadInput
    title = N_("Say something")

    def fields(self, args: Args) -> Iterator[Field]:
        yield Text("text", _("Message"), _("Ahoy!"), CHAT_LIMIT, required=True, multiline=True)
        others = (Option(seat, name) for seat, name in recipients(self.view).items())
        yield Choice(
            "to", pgettext("recipient", "To"), (Option(TO_EVERYONE, _("everyone")), *others)
        )
        if names := voices(self.view):
            options = (Option(id, name) for id, name in names.items())
            yield Choice(
                "as",
                pgettext("speaker", "As"),
                (Option(AS_MYSELF, _("myself")), *options),
                rare=True,
            )

    def message(self, args: Args) -> Message:
        to = args.text("to")
        audience = EVERYONE if to == TO_EVERYONE else Audience.of(self.view.seat, to)
        message = read_message(self.view, args.text("text"), audience)
        return replace(message, voice=message.voice or voices(self.view).get(args.text("as"), ""))

    def preview(self, args: Args) -> Preview:
        try:
            message = self.message(args)
        except BadInput as problem:
            return Preview(_("Send"), against=str(problem))
        readers = who_will_see(self.view, message.audience)
        if message.kind == "roll":
            return preview_roll(message.text, readers)
        voice = message.voice and _("You speak as {name}.", name=message.voice)
        return Preview(_("Send"), f"{voice} {readers}".strip())

    def apply(self, play: Play[W], args: Args) -> None:
        message, name = self.message(args), play.seats[play.seat].name
        audience, text = message.audience, message.text
        if message.kind == "roll":
            roll_loose(play, text, audience)
            return
        if message.voice:
            # A player's own name stays in the line, so that nobody can speak as someone else.
            name = message.voice if play.is_gm else f"{message.voice} ({name})"
            text = _("“{text}”", text=text) if message.kind == "words" else text
        if audience.is_private:
            text = f"* {name} {text}" if message.kind == "emote" else text
            if names := names_in(play, audience):
                told = _("{who} whispers to {names}: {text}", who=name, names=names, text=text)
            else:
                told = _("{who} whispers to nobody else: {text}", who=name, text=text)
            play.log(told, kind="chat", audience=audience)
        else:
            # The star keeps "/me rolls 20" from reading as a roll.
            who = f"* {name}" if message.kind == "emote" else name + colon()
            play.log(text, who=who, kind="chat")
        own = map(self.view.name_of, self.view.held_by(play.seat))
        play.mark(face=message.voice or next(own, ""))
