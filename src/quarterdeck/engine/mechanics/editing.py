"""The base class for a form that edits values and logs what changed."""

from abc import abstractmethod
from typing import ClassVar

from quarterdeck.words import N_, _, clauses
from ..core.fields import Args, in_words, translated
from ..core.moves import Move, Preview, Topic
from ..core.play import Play
from ..core.state import W

_EDITS = N_("{who} edits {subject}: {changes}")
_CORRECTS = N_("{who} corrects {subject}: {changes}")


class Edit(Move[W]):
    """Base class for a form that edits current values. It logs the old and new of each change."""

    topic = Topic.SHEET
    overwrites = True
    # If true, the log calls it a correction, and not an edit.
    is_correction: ClassVar[bool] = False

    @abstractmethod
    def subject(self) -> str:
        """Return the name of what is being edited, as in "The GM edits Ennio"."""

    @abstractmethod
    def write(self, play: Play[W], args: Args) -> None: ...

    def hidden(self) -> bool:
        """Return whether players can't see the subject, so that the edit is logged secretly."""
        return False

    def preview(self, args: Args) -> Preview:
        return Preview(_("Save"), self._changes(args))

    def apply(self, play: Play[W], args: Args) -> None:
        if changes := self._changes(args):
            is_veiled = play.has_hidden_numbers(self.piece.partition(":")[0])
            only = () if is_veiled or self.hidden() else None
            told = _CORRECTS if self.is_correction else _EDITS
            play.log(_(told, who=play.mover, subject=self.subject(), changes=changes), only=only)
            self.write(play, args)

    def _changes(self, args: Args) -> str:
        changes = clauses(
            f"{field.label} {in_words(field, field.default)} → {in_words(field, args[field.name])}"
            for field in map(translated, self.fields(args))
            if args[field.name] != field.default
        )
        return changes and f"{changes}."
