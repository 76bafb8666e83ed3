"""What a seated Discord user's commands and buttons do at their table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from quarterdeck.engine.core.moves import Move
from quarterdeck.engine.runtime.menu import find_move
from quarterdeck.engine.table_moves.recipients import recipients, seat_called
from quarterdeck.errors import NotFound, Refused, Stale
from quarterdeck.host.host import Host
from quarterdeck.host.live_table import LiveTable
from quarterdeck.views.regions import render_part
from quarterdeck.views.screen import Screen
from quarterdeck.words import plain, quoted
from .attachments import attachments_for
from .bot_state import BotState, Draft, Member
from .cards import Button, Card, Line, Modal, log_line, paged, said
from .controls import answered, decider, inputs_for, tag
from .forms import form_card, form_for, menu_card
from .html_to_text import html_to_text
from .phrases import completions, read_phrase

ACT = "status"
_MOST_CAUGHT_UP = 500


class PlayerActions:
    """Handles one request from a seated user. Every reply that it returns is private."""

    def __init__(
        self, host: Host, bot_state: BotState, table: LiveTable, user: int, member: Member
    ) -> None:
        self.host, self.bot_state, self.table = host, bot_state, table
        self.user, self.member, self.seat = user, member, member.seat
        # The ids of the pictures that go with the reply being made.
        self._pictures: list[str] = []

    def screen(self) -> Screen:
        return Screen(self.table.id, self.table.view(self.seat), self.host.table_odds)

    def act(self, phrase: str = "", procedure: str = "") -> Card:
        screen = self.screen()
        if phrase.strip():
            parsed = read_phrase(screen, phrase.strip())
            draft = Draft(self.table.id, self.user, parsed.move.id, parsed.args)
            return self._make(draft) if parsed.at_once else self._show(draft)
        if procedure and procedure not in screen.view.state.procedures:
            return self._next([said("That is over now.")])
        prompts = screen.within(screen.my_prompts, procedure) or screen.my_prompts
        return self._show(Draft(self.table.id, self.user, prompts[0].id if prompts else ""))

    def open(self, offer: str) -> Card:
        return self._show(Draft(self.table.id, self.user, offer))

    def send(self, offer: str, **args: Any) -> Card:
        """Makes a move at once, such as a chat line or a roll. The reply shows no prompt."""
        news = self._moved(Draft(self.table.id, self.user, offer), args)
        return self._with_pictures(Card(paged([*news, *self._secrets(self.member.told)])))

    def whisper(self, name: str, text: str) -> Card:
        seat = seat_called(self.table.view(self.seat), name)
        return self.send("say", to=seat, text=text)

    def others(self) -> list[str]:
        return list(recipients(self.table.view(self.seat)).values())

    def sheet(self, name: str) -> Card:
        screen = self.screen()
        everyone = screen.view.world.characters()
        ids = [id for id, each in everyone.items() if plain(name) in plain(each.name)]
        ids = sorted(ids, key=lambda id: everyone[id].name != name)[:1] if name else screen.mine
        if not ids:
            missing = f"Nobody here is called {quoted(name)}." if name else "You play nobody yet."
            raise NotFound(f"{missing} /act chooses a character, and /sheet takes anyone's name.")
        sheets = (render_part("sheet", screen.read_only(), id=id) for id in ids)
        lines = (line for html in sheets for line in html_to_text(html, screen.view.now))
        self._pictures += map(screen.scenery.face, ids)
        return self._with_pictures(Card(paged(lines)))

    def phrases(self, typed: str) -> list[tuple[str, str]]:
        return list(completions(self.screen(), typed))

    def names(self) -> list[str]:
        return [each.name for each in self.table.view(self.seat).world.characters().values()]

    def press(
        self, draft: Draft, action: str, part: str, given: Mapping[str, Sequence[str]]
    ) -> Card | Modal:
        """Handles a button, select or modal. `given` holds the values of each control used."""
        if action == "act":
            return self.act()
        if action == "menu":
            return self.open("")
        if action == "page":
            return self._show(replace(draft, page=int(part)))
        if action == "open":
            picked = (move for move in self.screen().moves if tag(move.id) in given[part])
            return self.open(next((move.id for move in picked), "gone"))
        move = self._move(draft)
        form = form_for(move, draft)
        if action == "type" and int(part) < len(modals := inputs_for(draft, form)):
            return Modal(draft.control("set"), move.label(), modals[int(part)])
        if action in ("dice", "do") and draft.shown != _as_shown(move, draft):
            return self._show(draft, [said("⚠ The table has changed. Look again.", bold=True)])
        if action == "dice":
            return self._make(draft, habit=part)
        if action == "do":
            choice = decider(form)
            ids = [each.id for each in choice.options if tag(each.id) == part] if choice else []
            if part and not ids:
                raise Stale("That choice is no longer on offer. The table has moved on.")
            args = {**draft.args, choice.name: ids[0]} if choice and ids else draft.args
            return self._make(replace(draft, args=args))
        for control, values in given.items() if action != "type" else ():
            draft = replace(draft, args=answered(draft, form_for(move, draft), control, values))
        return self._show(draft)

    def _move(self, draft: Draft) -> Move[Any]:
        if self.table.runner.journal.has_key(self.seat, draft.key):
            raise Stale("That move has been made already, so this did nothing.")
        return find_move(self.table.view(self.seat), draft.offer)

    def _show(self, draft: Draft, news: Sequence[Line] = ()) -> Card:
        self.table.limits.previews.admit(self.seat)
        screen, move = self.screen(), self._move(draft) if draft.offer else None
        told = self.member.told if draft.secrets_after is None else draft.secrets_after
        shown = _as_shown(move, draft) if move else ""
        draft = replace(draft, shown=shown, secrets_after=told)
        self.bot_state.drafts.put(draft.key, draft, self.table.id, self.table.clock())
        news = [*news, *self._secrets(told)]
        card = form_card(screen, move, draft, news) if move else menu_card(screen, draft, news)
        return self._with_pictures(card)

    def _make(self, draft: Draft, habit: str | None = None) -> Card:
        move = self._move(draft)
        form = form_for(move, draft)
        for error in form.errors.values():
            raise error
        return self._next(self._moved(draft, dict(form.args), habit))

    def _moved(self, draft: Draft, args: dict[str, Any], habit: str | None = None) -> list[Line]:
        """Makes the move, and returns the public log lines that it added."""
        if habit not in (None, "app", "faces"):
            raise Refused("There is no such way to roll.")
        before = self.table.runner.snapshot.logged
        self.table.move(self.seat, draft.offer, args, key=draft.key, habit=habit)
        fresh = (entry for entry in self.table.runner.log(self.seat) if entry.number > before)
        return [log_line(entry) for entry in fresh if not entry.audience.is_private]

    def _next(self, news: list[Line]) -> Card:
        if prompts := self.screen().my_prompts:
            return self._show(Draft(self.table.id, self.user, prompts[0].id), news)
        news += self._secrets(self.member.told)
        done = Card(paged(news or [said("Done.")]), [[Button(f"{ACT}:", "Act")]], replaces=True)
        return self._with_pictures(done)

    def _with_pictures(self, card: Card) -> Card:
        ids, self._pictures = self._pictures, []
        return replace(card, attachments=attachments_for(self.host, self.table, self.seat, ids))

    def _secrets(self, after: int) -> list[Line]:
        """Returns the seat's secret log lines after `after`. Only a private reply can show them."""
        log = self.table.runner.log(self.seat, limit=_MOST_CAUGHT_UP, after=after)
        unseen = [entry for entry in log if entry.audience.is_private]
        self._pictures += (each.picture for each in unseen if each.number > self.member.told)
        if unseen and unseen[-1].number > self.member.told:
            self.member = replace(self.member, told=unseen[-1].number)
            self.bot_state.members.put(f"{self.table.id}:{self.user}", self.member, self.table.id)
        return [log_line(entry) for entry in unseen]


def _as_shown(move: Move[Any], draft: Draft) -> str:
    return tag(repr(form_for(move, draft).args))
