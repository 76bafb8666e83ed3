"""Replies to a Discord interaction with a card or a modal, deferring if the work is slow."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress

import discord
from discord import app_commands, ui

from quarterdeck.errors import QuarterdeckError
from quarterdeck.language import ENGLISH, LANGUAGES, speaking
from quarterdeck.words import _
from .attachments import as_file
from .cards import CHOICES, Card, Modal, Row, Select, clipped, notice, size
from .seating import Seating, Visitor

# Discord allows three seconds for the first response, and the network needs some of them.
_REPLY_TIMEOUT = 1.5

logger = logging.getLogger(__name__)


class SeatingClient(discord.Client):
    seating: Seating


Interaction = discord.Interaction[SeatingClient]


def visitor(interaction: Interaction) -> Visitor:
    user, manages = interaction.user, interaction.permissions.manage_channels
    return Visitor(interaction.channel_id or 0, user.id, user.display_name, manages)


def language_of(locale: discord.Locale) -> str:
    """Returns the language of the user's own Discord, whatever its region, or else English."""
    ours = {code.partition("-")[0]: code for code in LANGUAGES}
    return ours.get(str(locale.value).partition("-")[0], ENGLISH)


async def answer(interaction: Interaction, work: Callable[[], Card | Modal]) -> None:
    """Replies in the language of the channel's table, or in the user's if it has none."""
    with speaking(language_of(interaction.locale)):
        await _answer(interaction, work)


async def _answer(interaction: Interaction, work: Callable[[], Card | Modal]) -> None:
    message, response = interaction.message, interaction.response
    on_own_card = bool(message and message.flags.ephemeral)
    task = asyncio.create_task(asyncio.to_thread(_reply_or_error, interaction, work))
    if not (await asyncio.wait([task], timeout=_REPLY_TIMEOUT))[0]:
        # Defer privately: the first response fixes who sees the reply, which may be secret.
        await response.defer(ephemeral=True, thinking=not on_own_card)
    reply = await task
    if isinstance(reply, Modal) and not response.is_done():
        await response.send_modal(as_modal(reply))
        return
    if isinstance(reply, Modal):
        reply = notice(_("The table was too busy to open that in time. Press it again."))
    replaces, private = on_own_card and reply.replaces, reply.private
    apart = response.is_done() and (not private or (on_own_card and not replaces))
    if apart and not on_own_card:
        await interaction.edit_original_response(content=_("Here it is, for everyone."))
    for number, text in enumerate(reply.pages):
        view = as_view(reply.rows if number == len(reply.pages) - 1 else ())
        if number or apart:
            await interaction.followup.send(text, view=view, ephemeral=private)
        elif response.is_done():
            await interaction.edit_original_response(content=text, view=view)
        elif replaces:
            await response.edit_message(content=text, view=view)
        else:
            await response.send_message(text, view=view, ephemeral=private)
    for each in reply.attachments:
        await interaction.followup.send(file=as_file(each), ephemeral=private)


async def autocomplete_choices(
    interaction: Interaction, work: Callable[[], Iterable[tuple[str, str]]]
) -> list[app_commands.Choice[str]]:
    """Returns autocomplete choices, or none if `work` is slow: autocomplete can't be deferred."""

    def suggested() -> list[tuple[str, str]]:
        with speaking(language_of(interaction.locale)):
            interaction.client.seating.use_language_of(interaction.channel_id or 0)
            return [(str(name), value) for name, value in work()]

    found: dict[str, str] = {}
    with suppress(QuarterdeckError, TimeoutError):
        pairs = await asyncio.wait_for(asyncio.to_thread(suggested), _REPLY_TIMEOUT)
        found = {value: name for name, value in pairs if 0 < size(value) <= 100}
    choices = (app_commands.Choice(name=clipped(n, 100), value=v) for v, n in found.items())
    return list(choices)[:CHOICES]


def as_view(rows: Iterable[Row]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, Select):
            view.add_item(_as_select(row, number))
            continue
        for each in row:
            style = discord.ButtonStyle.primary if each.main else discord.ButtonStyle.secondary
            label, off = clipped(each.label, 80), each.disabled
            view.add_item(
                ui.Button(style=style, label=label, custom_id=each.id, disabled=off, row=number)
            )
    # Presses are routed by their ids alone, so discord.py needn't remember the view.
    view.stop()
    return view


def as_modal(modal: Modal) -> ui.Modal:
    drawn = ui.Modal(title=clipped(modal.title, 45), custom_id=modal.id)
    for each in modal.inputs:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=each.id,
            default=each.value or None,
            placeholder=clipped(each.hint, 100) if each.hint else None,
            max_length=each.limit,
            required=False,
            style=discord.TextStyle.long if each.multiline else discord.TextStyle.short,
        )
        drawn.add_item(ui.Label(text=clipped(each.label, 45), component=box))
    drawn.stop()
    return drawn


def _as_select(select: Select, row: int) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(
            label=clipped(item.label, 100),
            value=item.value,
            description=clipped(item.hint, 100) if item.hint else None,
            default=item.picked,
        )
        for item in select.items
    ]
    return ui.Select(
        custom_id=select.id,
        placeholder=clipped(select.label, 150),
        options=options,
        # Discord refuses a select that is required and also allows no choice, even in a message.
        required=not select.many,
        min_values=0 if select.many else 1,
        max_values=len(options) if select.many else 1,
        row=row,
    )


def _reply_or_error(interaction: Interaction, work: Callable[[], Card | Modal]) -> Card | Modal:
    try:
        interaction.client.seating.use_language_of(interaction.channel_id or 0)
        return work()
    except QuarterdeckError as refusal:
        return notice(str(refusal))
    except Exception:
        logger.exception("A Discord interaction failed")
        return notice(_("Quarterdeck hit a bug. The server's output has the details."))
