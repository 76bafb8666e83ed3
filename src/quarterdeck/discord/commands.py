"""The slash commands. Autocomplete only suggests: any text can arrive, and is checked as usual."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any, Protocol

from discord import Locale, Permissions, Thread, app_commands
from discord.app_commands import Choice, TranslationContextTypes, autocomplete, describe, locale_str
from discord.app_commands import TranslationContextLocation as Location

from quarterdeck.errors import Forbidden
from quarterdeck.language import ENGLISH, LANGUAGES, speaking
from quarterdeck.words import N_, _, plain
from . import dice_commands
from .cards import Card
from .player_actions import PlayerActions
from .replies import Interaction, answer, autocomplete_choices, language_of, visitor
from .seating import Seating

Completer = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]
_SECRET = N_("Only you see it, and at a table the GM does too")
_DESCRIPTIONS = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
)


class CommandHost(Protocol):
    """The parts of the bot that the commands use."""

    seating: Seating
    tree: app_commands.CommandTree[Any]

    async def follow_bindings(self) -> None: ...

    def expect_trusted(self, user: int) -> None: ...


class DescriptionTranslator(app_commands.Translator):
    """Discord describes each command in its user's own language. The names are never translated."""

    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        if (language := language_of(locale)) == ENGLISH or context.location not in _DESCRIPTIONS:
            return None
        with speaking(language):
            return _(string.message)


def _suggest(names: Callable[[Interaction], Iterable[str]], *, or_typed: bool = False) -> Completer:
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        def matching() -> Iterable[tuple[str, str]]:
            found = [name for name in map(str, names(interaction)) if plain(typed) in plain(name)]
            return ((name, name) for name in ([typed, *found] if or_typed else found))

        return await autocomplete_choices(interaction, matching)

    return complete


def add_dice_commands(bot: CommandHost) -> None:
    host, tree = bot.seating.host, bot.tree
    usual = _suggest(lambda __: dice_commands.usual_rolls(host), or_typed=True)

    @tree.command(description=N_("Roll any dice"))
    @describe(dice=N_("Such as 2d6+3, 7k3 or raises(8)"), secret=_SECRET)
    @describe(blind=N_("Only this table's GM sees the result"))
    @autocomplete(dice=usual)
    async def roll(
        interaction: Interaction, dice: str, secret: bool = False, blind: bool = False
    ) -> None:
        def rolled() -> Card:
            who = visitor(interaction)
            if blind:
                return bot.seating.actions(who).send("say", text=f"/blindroll {dice}")
            if actions := bot.seating.actions_if_seated(who):
                return actions.send("roll", expr=dice, secret=secret)
            return dice_commands.roll(host, who.name, dice, secret=secret)

        await answer(interaction, rolled)

    @tree.command(description=N_("Group d10s into the most Raises"))
    @describe(
        faces=N_("What they showed, as in 10 7 5 5 2"), double=N_("Five more is worth two Raises")
    )
    @describe(target=N_("What a set must reach"))
    async def raises(
        interaction: Interaction, faces: str, target: int = 10, double: bool = False
    ) -> None:
        await answer(interaction, lambda: dice_commands.raises(faces, target, double=double))

    @tree.command(description=N_("Show the chance of each total"))
    @describe(
        dice=N_("Such as 7k3 or raises(8)"), at_least=N_("Also give the chance of this or more")
    )
    @autocomplete(dice=usual)
    async def odds(interaction: Interaction, dice: str, at_least: int | None = None) -> None:
        await answer(interaction, lambda: dice_commands.odds(host, dice, at_least))

    @tree.command(description=N_("Look something up in a game's content"))
    @describe(what=N_("Such as zenith/monsters"), name=N_("Which one"))
    @autocomplete(what=_suggest(lambda __: dice_commands.kinds(host)))
    @autocomplete(name=_suggest(lambda i: dice_commands.names(i.namespace.what or "")))
    async def lookup(interaction: Interaction, what: str, name: str = "") -> None:
        await answer(interaction, lambda: dice_commands.lookup(what, name))

    @tree.command(description=N_("Make something up from a game's random tables"))
    @describe(what=N_("Such as zenith/npc"), secret=N_("Only you see it"))
    @autocomplete(what=_suggest(lambda __: dice_commands.generators(host)))
    async def generate(interaction: Interaction, what: str, secret: bool = False) -> None:
        await answer(interaction, lambda: dice_commands.generated(host, what, secret=secret))


def add_seat_commands(bot: CommandHost) -> None:
    seating, tree = bot.seating, bot.tree

    def actions(interaction: Interaction) -> PlayerActions:
        return seating.actions(visitor(interaction))

    async def phrases(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await autocomplete_choices(interaction, lambda: actions(interaction).phrases(typed))

    @tree.command(description=N_("Take a seat at this channel's table"))
    @describe(
        name=N_("If not your name here"), link=N_("To share a seat that you have in a browser")
    )
    async def join(interaction: Interaction, name: str = "", link: str = "") -> None:
        await answer(interaction, lambda: seating.join(visitor(interaction), name, link))

    @tree.command(description=N_("Do something at the table"))
    @describe(what=N_("Such as: finesse athletics. With nothing, it shows what you can do"))
    @autocomplete(what=phrases)
    async def act(interaction: Interaction, what: str = "") -> None:
        await answer(interaction, lambda: actions(interaction).act(what))

    @tree.command(description=N_("Show a character's sheet"))
    @describe(name=N_("Whose, if not yours"))
    @autocomplete(name=_suggest(lambda interaction: actions(interaction).names()))
    async def sheet(interaction: Interaction, name: str = "") -> None:
        await answer(interaction, lambda: actions(interaction).sheet(name))

    async def records(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await autocomplete_choices(interaction, lambda: actions(interaction).records(typed))

    @tree.command(
        description=N_("Open a page, someone from the cast, or one of the GM's scene cards")
    )
    @describe(name=N_("Its name, or some of its words. With nothing, it lists the newest"))
    @autocomplete(name=records)
    async def journal(interaction: Interaction, name: str = "") -> None:
        await answer(interaction, lambda: actions(interaction).journal(name.strip()))

    @tree.command(description=N_("Take back a move"))
    async def undo(interaction: Interaction) -> None:
        await answer(interaction, lambda: actions(interaction).open("undo"))

    @tree.command(description=N_("Say something that players in a browser can read too"))
    @describe(text=N_("What to say. It can begin with /me, /w NAME or /gmroll"))
    async def say(interaction: Interaction, text: str) -> None:
        await answer(interaction, lambda: actions(interaction).send("say", text=text))

    @tree.command(description=N_("Say something to one person at the table, and nobody else"))
    @describe(to=N_("The GM, a player or their character"), text=N_("What to say"))
    @autocomplete(to=_suggest(lambda interaction: actions(interaction).others()))
    async def whisper(interaction: Interaction, to: str, text: str) -> None:
        await answer(interaction, lambda: actions(interaction).whisper(to, text))

    @tree.command(description=N_("Get a private link to your seat in a browser"))
    async def link(interaction: Interaction) -> None:
        await answer(interaction, lambda: seating.link(visitor(interaction)))


def add_table_commands(bot: CommandHost) -> None:
    seating = bot.seating
    table = app_commands.Group(
        name="table",
        description=N_("Bind this channel to a table"),
        guild_only=True,
        default_permissions=Permissions(manage_channels=True),
    )
    bot.tree.add_command(table)

    async def rebind(interaction: Interaction, work: Callable[[], Card]) -> None:
        await answer(interaction, work)
        await bot.follow_bindings()

    def expect_permission_to_post(interaction: Interaction) -> None:
        may = interaction.app_permissions
        in_thread = isinstance(interaction.channel, Thread)
        if not (
            may.view_channel and (may.send_messages_in_threads if in_thread else may.send_messages)
        ):
            raise Forbidden(_("The bot needs to view this channel and send messages in it."))

    @table.command(description=N_("Start a new table here, as its GM"))
    @describe(game=N_("Which game"), name=N_("The table's name"), language=N_("If not your own"))
    @app_commands.choices(
        game=[Choice(name=str(game.name), value=id) for id, game in seating.host.games.items()],
        language=[Choice(name=name, value=code) for code, name in LANGUAGES.items()],
    )
    async def new(interaction: Interaction, game: str, name: str = "", language: str = "") -> None:
        def made() -> Card:
            expect_permission_to_post(interaction)
            bot.expect_trusted(interaction.user.id)
            return seating.new_table(
                visitor(interaction), game, name, language or language_of(interaction.locale)
            )

        await rebind(interaction, made)

    @table.command(description=N_("Bring a table that you run in a browser into this channel"))
    @describe(link=N_("From the menu there: Move my seat to another device"))
    async def bind(interaction: Interaction, link: str) -> None:
        def bound() -> Card:
            expect_permission_to_post(interaction)
            return seating.bind(visitor(interaction), link)

        await rebind(interaction, bound)

    @table.command(description=N_("Free this channel. The table is kept"))
    async def unbind(interaction: Interaction) -> None:
        await rebind(interaction, lambda: seating.unbind(visitor(interaction)))
