"""The Discord client: it connects to the gateway, routes interactions and updates channels."""

import asyncio
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord
from discord import app_commands

from quarterdeck.errors import Forbidden, Unavailable, Unidentified
from quarterdeck.host.host import Host
from quarterdeck.host.public_address import PublicAddress
from quarterdeck.words import _
from .channel_updates import ChannelUpdates
from .commands import (
    DescriptionTranslator,
    add_dice_commands,
    add_seat_commands,
    add_table_commands,
)
from .replies import Interaction, SeatingClient, answer, visitor
from .seating import Seating

_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
# How long to wait for Discord to describe the bot's application, in seconds.
_ASKING_TIMEOUT = 10


class Bot(SeatingClient):
    def __init__(self, seating: Seating) -> None:
        # The bot doesn't use voice, so silence the warnings about missing voice libraries.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
        )
        self.seating = seating
        self.tree: app_commands.CommandTree[Any] = app_commands.CommandTree(self)
        self.channel_updates: dict[tuple[int, str], tuple[ChannelUpdates, asyncio.Task[None]]] = {}
        for add in (add_dice_commands, add_seat_commands, add_table_commands):
            add(self)

    async def setup_hook(self) -> None:
        await self.tree.set_translator(DescriptionTranslator())
        await self.tree.sync()
        await self.follow_bindings()

    async def follow_bindings(self) -> None:
        bindings = await asyncio.to_thread(self.seating.bot_state.bindings.all)
        wanted = {(each.channel, each.table): each for each in bindings}
        for key in self.channel_updates.keys() - wanted.keys():
            updates, task = self.channel_updates.pop(key)
            task.cancel()
            await updates.retire()
        for key, binding in wanted.items():
            if key not in self.channel_updates or self.channel_updates[key][1].done():
                updates = ChannelUpdates(self, self.seating, binding)
                self.channel_updates[key] = updates, asyncio.create_task(updates.run())

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _PRESSES:
            data: Any = interaction.data
            boxes = (each["component"] for each in data.get("components", ()))
            given = {box["custom_id"]: [box.get("value") or ""] for box in boxes}
            given = given or {"": data.get("values", [])}
            who, control = visitor(interaction), data["custom_id"]
            await answer(interaction, lambda: self.seating.press(who, control, given))

    def expect_trusted(self, user: int) -> None:
        """Lets only a public bot's owners make tables, since anyone can add it to their server."""
        if self.seating.host.open_to_all:
            return
        # Ask each time, because the owner can turn Public Bot on or off while the bot runs.
        asked = asyncio.run_coroutine_threadsafe(self.application_info(), self.loop)
        try:
            app = asked.result(_ASKING_TIMEOUT)
        except (aiohttp.ClientError, discord.DiscordException, OSError):
            raise Unavailable(_("Discord didn't say who owns this bot. Try again.")) from None
        owners = (app.owner, *(app.team.members if app.team else ()))
        if app.bot_public and user not in [each.id for each in owners]:
            raise Forbidden(
                _(
                    "Only this bot's owner can make tables. To let others, they can open "
                    "Discord's developer portal, set Install Link to None under "
                    "Installation, and then turn off Public Bot under Bot. Or they can "
                    "start Quarterdeck with --open."
                )
            )


@contextmanager
def running_bot(host: Host, public_address: PublicAddress, token: str) -> Iterator[str]:
    """Runs the bot in its own thread, and yields the URL that adds it to a Discord server."""
    signed_in: Future[Bot] = Future()

    async def run() -> None:
        try:
            async with Bot(Seating(host, public_address)) as bot:
                await bot.login(token)
                signed_in.set_result(bot)
                await bot.connect()
        except Exception as problem:
            if signed_in.done():
                raise
            signed_in.set_exception(problem)

    for game in host.games.values():
        host.content_for(game)  # So that the first autocomplete isn't kept waiting.
    thread = threading.Thread(target=asyncio.run, args=[run()], daemon=True)
    thread.start()
    try:
        bot = signed_in.result()
    except (discord.LoginFailure, ValueError):
        raise Unidentified(
            "Discord refused that token. In its developer portal, open your "
            "application, then Bot, then Reset Token, and use the new one."
        ) from None
    except (aiohttp.ClientError, discord.DiscordException, OSError) as problem:
        raise Unavailable(f"Discord can't be reached: {problem}.") from None
    try:
        yield discord.utils.oauth_url(bot.application_id or 0, permissions=_PERMISSIONS)
    finally:
        if thread.is_alive():
            asyncio.run_coroutine_threadsafe(bot.close(), bot.loop)
            thread.join(3)
