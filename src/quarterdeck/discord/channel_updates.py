"""Posts a table's public log to its channel, and keeps a status message for each procedure."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

import discord

from quarterdeck.engine.core.log import LogEntry
from quarterdeck.engine.core.procedure import Procedure
from quarterdeck.engine.core.seats import GM, SCREEN
from quarterdeck.errors import NotFound
from quarterdeck.language import ENGLISH, speaking
from quarterdeck.views.screen import Screen
from quarterdeck.words import _, about, listed
from .attachments import as_file, attachments_for
from .bot_state import Binding
from .cards import Attachment, Button, Span, log_line, paged, said
from .controls import tag
from .html_to_text import html_to_text
from .player_actions import ACT
from .replies import as_view
from .seating import JOIN, Seating

# Seconds between batches, and before a retry. A channel allows about one message a second.
BATCH, _RETRY = 1.0, 30.0

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Status:
    awaited: str
    text: str


def status_of(screen: Screen, procedure: Procedure[Any]) -> Status:
    """Builds a procedure's status. `screen` is the shared screen, so the text holds no secrets."""
    view, names = screen.view, []
    for move in screen.within(screen.awaited, procedure.id):
        name, seat = view.name_of(move.actor), view.seats[view.seat_of(move.actor)]
        names.append(name if move.actor == GM else f"{name} ({seat.name})")
    awaited = listed(dict.fromkeys(names))
    board = html_to_text(screen.procedure(procedure.id), view.now, story=False)
    heading, *rest = board or [said(procedure.title)]
    first, *more = paged(
        [heading, [Span(awaited and _("Waiting for {names}", names=awaited), True)], *rest]
    )
    # A status must fit in one message. The Act button shows the rest.
    return Status(awaited, first if not more else first.rpartition("\n")[0] + "\n…")


class ChannelUpdates:
    def __init__(self, client: discord.Client, seating: Seating, binding: Binding) -> None:
        self.channel = client.get_partial_messageable(binding.channel)
        self.host, self.bindings = seating.host, seating.bot_state.bindings
        self.binding = binding
        self.shown: dict[str, Status] = {}

    async def run(self) -> None:
        """Keeps the channel up to date until the table or the channel is deleted."""
        while True:
            try:
                # Each reading of the table switches this block to the table's language.
                with speaking(ENGLISH):
                    await self._follow()
            except (NotFound, discord.NotFound):
                await self.retire()
                await asyncio.to_thread(self.bindings.remove, self.binding.channel)
                return
            except Exception as problem:
                logger.warning("Channel %s can't be posted to: %s", self.channel.id, problem)
                await asyncio.sleep(_RETRY)

    async def retire(self) -> None:
        with suppress(discord.HTTPException):
            for message in self.binding.statuses.values():
                await self.channel.get_partial_message(message).delete()

    async def _follow(self) -> None:
        loop, news = asyncio.get_running_loop(), asyncio.Event()
        table = await asyncio.to_thread(self.host.table, self.binding.table)
        table.use_its_language()
        if not self.binding.welcomed:
            await self._welcome(table.runner.snapshot.name, table.runner.game.name)
        with table.subscribers.watching(SCREEN, lambda: loop.call_soon_threadsafe(news.set)):
            while True:
                news.clear()
                entries, statuses = await asyncio.to_thread(self._read_changes)
                await self._post(entries)
                await self._show(statuses, buried=bool(entries))
                await news.wait()
                await asyncio.sleep(BATCH)

    async def _welcome(self, name: str, game: str) -> None:
        how = said(
            _("Take a seat. Then press Act, or type /act, whenever you want to do something.")
        )
        buttons = [Button(f"{JOIN}:", _("Take a seat"), main=True), Button(f"{ACT}:", _("Act"))]
        (text,) = paged([[Span(name, True), Span(about("", game))], how])
        await self.channel.send(text, view=as_view([buttons]))
        await self._remember(welcomed=True)

    def _read_changes(self) -> tuple[list[LogEntry], dict[str, Status]]:
        table = self.host.table(self.binding.table)
        table.use_its_language()
        screen = Screen(table.id, table.view(SCREEN), self.host.table_odds)
        logged, posted = table.runner.snapshot.logged, self.binding.posted
        # A table restored from a backup has a shorter log. Post its last line, which says so.
        posted = logged - 1 if logged < posted else posted
        log = takewhile(lambda entry: entry.number > posted, table.runner.whole_log(SCREEN))
        return [*log][::-1], {each.id: status_of(screen, each) for each in screen.procedures}

    async def _post(self, entries: list[LogEntry]) -> None:
        if not entries:
            return
        for number, text in enumerate(paged(map(log_line, entries))):
            # Discord drops a repeat of a nonce, in case a crash makes us post this again.
            batch = self.channel.id, self.binding.table, entries[0].number, entries[-1].number
            await self.channel.send(text, nonce=tag(f"{batch} {number}"))
        for each in await asyncio.to_thread(self._pictures_in, entries):
            # A channel that forbids attachments must still get the rest of the log.
            with suppress(discord.Forbidden):
                await self.channel.send(file=as_file(each), nonce=tag(f"{batch} {each.name}"))
        await self._remember(posted=entries[-1].number)

    def _pictures_in(self, entries: list[LogEntry]) -> list[Attachment]:
        table, ids = self.host.table(self.binding.table), (each.picture for each in entries)
        return attachments_for(self.host, table, SCREEN, ids)

    async def _show(self, statuses: dict[str, Status], *, buried: bool) -> None:
        """Updates the statuses. One that is `buried` is posted again if it awaits someone new."""
        for id in self.binding.statuses.keys() - statuses.keys():
            await self._delete_status(id)
        for id, status in statuses.items():
            old = self.shown.get(id)
            if old and old.awaited != status.awaited and buried:
                await self._delete_status(id)
            if old != status:
                await self._post_status(id, status)

    async def _post_status(self, id: str, status: Status) -> None:
        view = as_view([[Button(f"{ACT}:{id}", _("Act"), main=True)]])
        message = self.binding.statuses.get(id)
        try:
            if message:
                await self.channel.get_partial_message(message).edit(content=status.text, view=view)
        except discord.NotFound:
            message = None
        if not message:
            sent = await self.channel.send(status.text, view=view)
            await self._remember(statuses={**self.binding.statuses, id: sent.id})
        self.shown[id] = status

    async def _delete_status(self, id: str) -> None:
        statuses = dict(self.binding.statuses)
        with suppress(discord.NotFound):
            await self.channel.get_partial_message(statuses.pop(id)).delete()
        self.shown.pop(id, None)
        await self._remember(statuses=statuses)

    async def _remember(self, **changes: Any) -> None:
        self.binding = replace(self.binding, **changes)
        await asyncio.to_thread(self.bindings.amend, self.binding.channel, self.binding)
