"""Recaps: splits the log into game sessions, and tells one briefly or in full."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise
from typing import Any

from quarterdeck.language import ENGLISH, current_language, current_locale, with_article
from quarterdeck.words import N_, _, listed, one_line, sentence
from ..core.game import game_of
from ..core.log import LogEntry
from ..core.play import Play
from ..core.position import Position

# A gap of this many seconds between log entries ends a game session.
_SESSION_GAP = 6 * 3600
_FIRST_SENTENCE = re.compile(r".{20,}?[.!?]”?(?= )|.*")
# The article of a description such as "A hooded priest", in any of the languages.
_ARTICLE = re.compile(r"(An?|The|Un[ae]?|Uma?|El|L[aeo]s?|[AO]s?) (?=\w)")
_VERDICTS = {
    True: N_("The party won {fight}."),
    False: N_("The party lost {fight}."),
    None: N_("Nobody won {fight}."),
}
_VERDICTS_WITH_FOES = {
    True: N_("The party won {fight} against {foes}."),
    False: N_("The party lost {fight} against {foes}."),
    None: N_("Nobody won {fight} against {foes}."),
}


@dataclass(frozen=True)
class GameSession:
    number: int
    entries: Sequence[LogEntry]

    @property
    def date(self) -> str:
        """The date on which play began, in the server's time zone."""
        resumed = (b.at for a, b in pairwise(self.entries) if b.at - a.at >= _SESSION_GAP)
        at = max(resumed, default=self.entries[0].at)
        began = datetime.fromtimestamp(min(max(at, 86_400), 2**32))
        if current_language() == ENGLISH:
            return f"{began.day} {began:%B %Y}"
        from babel.dates import format_date

        return format_date(began, "long", locale=current_locale())

    def story(self, *, chat: bool, whole: bool = True) -> list[LogEntry]:
        """Return the lines of play. Unless `whole`, the dice and the spending are left out."""
        kinds = ("play", "roll", "chat") if chat else ("play", "roll")
        lines = [entry for entry in self.entries if entry.kind in kinds]
        # What follows a heading in the same move is the scene's description.
        openings = {entry.revision for entry in lines if entry.begins and entry.upshot}
        told = [
            e for e in lines if e.is_story or e.begins or e.kind == "chat" or e.revision in openings
        ]
        return lines if whole or all(e.begins for e in told) else told


def game_sessions(log: Sequence[LogEntry]) -> list[GameSession]:
    """Split the log into game sessions, oldest first, leaving out the moves that were undone."""
    undone = {entry.undoes for entry in log}
    runs: list[list[LogEntry]] = []
    for entry in (entry for entry in log if entry.revision not in undone):
        if not runs or entry.begins == "session" or _has_lapsed(runs[-1], entry):
            runs.append([])
        runs[-1].append(entry)
    played = (run for run in runs if any(entry.kind != "table" for entry in run))
    return [GameSession(number, run) for number, run in enumerate(played, start=1)]


def _has_lapsed(run: Sequence[LogEntry], entry: LogEntry) -> bool:
    """Whether a long silence has ended a game session before this entry.

    Ending one game session opens the next, which then waits for its first roll or scene.
    """
    if entry.at - run[-1].at < _SESSION_GAP:
        return False
    return run[0].begins != "session" or any(e.kind == "roll" or e.begins for e in run[1:])


def latest_played(sessions: Sequence[GameSession]) -> GameSession | None:
    """Return the latest session that has more than headings, or else simply the latest."""
    told = (each for each in sessions if not all(e.begins for e in each.story(chat=True)))
    return max(told, key=lambda each: each.number, default=sessions[-1] if sessions else None)


def mark_ending(play: Play[Any]) -> None:
    """If a move has ended a fight, give its last public line a sentence for the short recap."""
    for fight, state, logged in play.endings:
        public = [
            n for n, entry in enumerate(play.entries[:logged]) if not entry.audience.is_private
        ]
        if public and fight.kind in game_of(play).tactics.fights:
            # An adventure may have cleared the foes away since the fight ended.
            (then := copy(play)).state = state
            play.entries[public[-1]] = replace(play.entries[public[-1]], story=_ending(then, fight))


def _ending(view: Position[Any], fight: Any) -> str:
    game, everyone = game_of(view), view.world.seen_by(frozenset()).characters()
    ours = game.shared_by_party(view.world)
    fighters = (
        everyone[id] for id in getattr(fight, "cast", everyone) if id in everyone.keys() - ours
    )
    foes = [e.name for e in fighters if getattr(e, "side", "ours" if e.playable else "") != "ours"]
    kinds = _by_kind(foes)
    names = listed([*kinds[:3], _("others")] if kinds[4:] else kinds)
    told = (_VERDICTS_WITH_FOES if foes else _VERDICTS)[game.tactics.verdict(view, fight)]
    return _(told, fight=with_article(fight.title), foes=names)


def _by_kind(names: Sequence[str]) -> list[str]:
    """Count those who differ only by a number, so that "Boar" and "Boar 2" are "Boar ×2"."""
    kinds = defaultdict[str, list[str]](list)
    for name in names:
        kinds[re.sub(r" [0-9]+$", "", name)].append(name)
    told = (f"{kind} ×{len(alike)}" if alike[1:] else alike[0] for kind, alike in kinds.items())
    return [*map(_in_a_sentence, told)]


def _in_a_sentence(name: str) -> str:
    """Put the article of a description in lower case. A name such as "The Eel" stays as it is."""
    article = _ARTICLE.match(name)
    return name[0].lower() + name[1:] if article and name[article.end()].islower() else name


def short_story(entries: Sequence[LogEntry], limit: int) -> str:
    """Tell a game session in at most `limit` letters, with a paragraph for each scene."""
    scenes: list[list[LogEntry]] = [[]]
    for entry in entries:
        if entry.begins == "scene" and entry.upshot:
            scenes.append([])
        scenes[-1].append(entry)
    # To make it fit, the scenes' descriptions are dropped first, and then the earliest scenes.
    for described in (True, False):
        # A return to a scene where nothing new happens is told only once.
        paragraphs = dict.fromkeys(_paragraph(each, described=described) for each in scenes)
        story = "\n\n".join(filter(None, paragraphs))
        if len(story) <= limit:
            return story
    return story[-limit - 2 :].partition("\n\n")[2]


def _paragraph(scene: Sequence[LogEntry], *, described: bool) -> str:
    sentences = []
    if scene and scene[0].begins == "scene" and scene[0].upshot:
        sentences.append(sentence(scene[0].upshot))
        # Whatever follows a heading at once, and is nobody's doing, is the scene's description.
        for entry in scene[1:2] if described else ():
            if entry.revision == scene[0].revision and not entry.who:
                sentences.append(_FIRST_SENTENCE.findall(one_line(entry.text))[0])
    if met := listed(_in_a_sentence(entry.face) for entry in scene if entry.meets):
        sentences.append(_("The party met {names}.", names=met))
    return " ".join(dict.fromkeys((*sentences, *(entry.story for entry in scene if entry.story))))


def as_markdown(title: str, story: Iterable[LogEntry]) -> str:
    return "\n".join((f"# {escaped(title)}\n", *_lines(story))).replace("\n\n\n", "\n\n") + "\n"


def _lines(story: Iterable[LogEntry]) -> Iterator[str]:
    for entry in story:
        if entry.begins:
            yield f"\n## {escaped(entry.text)}\n"
            continue
        who, upshot = (f"**{escaped(p)}**" if p else "" for p in (entry.who, entry.upshot))
        secret = f"*{_('Secret:')}*" if entry.is_secret else ""
        yield " ".join(filter(None, ("-", secret, who, escaped(entry.middle), upshot)))


def escaped(text: str) -> str:
    """Escape text so that nothing a player typed is read as Markdown."""
    text = re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^([0-9]*)([-+.)])(?= |-|$)", r"\1\\\2", text)
