"""Exports a character to a YAML file, and imports one from a file."""

import json
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from quarterdeck.errors import BadInput, Forbidden, NotFound, Refused
from quarterdeck.files.batches import Batch, File
from quarterdeck.files.exports import ExportReader
from quarterdeck.files.fitting import fit, validated
from quarterdeck.files.text import as_text
from quarterdeck.files.yaml import read_yaml, write_yaml
from quarterdeck.language import ENGLISH, grouped, speaking
from quarterdeck.words import _, in_pieces, listed, one_line
from ..content.pack_files import expect_game, file_schema
from ..core.audience import EVERYONE, Audience
from ..core.foreign_files import ImportedCharacter
from ..core.game import Game, game_of
from ..core.moves import Move
from ..core.phrases import opened, recipes_in, reworded
from ..core.play import Play
from ..core.position import Position
from ..core.records import IMPORTED, LONGEST_PAGE, Page
from ..core.scenery import Look, PictureFile
from ..core.seats import GM
from ..core.serialization import Json, adapter
from ..core.state import W
from ..stage.devices import read_device
from ..stage.looks import look_of, set_look
from ..stage.pictures import store_picture

FORMAT = 1
# The longer side in pixels, and the bytes, of a portrait as a file carries it.
PORTRAIT_SIDE, LARGEST_PORTRAIT = 768, 96 * 2**10
# YAML is slow to read, so a file far longer than the largest character is refused unread.
LONGEST_FILE = 400_000


def may_export(view: Position[W], id: str) -> bool:
    character = view.world.characters().get(id)
    return bool(game_of(view).character_formats.format_of(character)) and view.may_act_for(id)


def write_character(view: Position[W], id: str, portrait: bytes = b"") -> str:
    character = view.world.characters().get(id)
    if not (format := game_of(view).character_formats.format_of(character)):
        raise NotFound(_("There is no character here that can be saved as a file."))
    if not may_export(view, id):
        raise Forbidden(_("Only their player and the GM can take a character away."))
    with speaking(ENGLISH, game_of(view).package):
        leaving = reworded(format.for_export(character))
        recipes = recipes_in(leaving)
    written = adapter(format.kind).dump_python(leaving, mode="json", exclude_defaults=True)
    head = {"format": FORMAT, "game": game_of(view).id, format.name: written}
    extras = {
        "device": look_of(view, id).device,
        "phrases": recipes and json.dumps(recipes, separators=(",", ":")),
        "portrait": b64encode(portrait).decode(),
    }
    return write_yaml(head | {key: value for key, value in extras.items() if value})


def read_character(view: Position[W], raw: bytes, file: str) -> ImportedCharacter:
    game, file = game_of(view), one_line(file)[:120]
    text, foreign = as_text(raw, file), game.character_formats.foreign
    exports = ExportReader(Batch([File(file, raw)]), most_yaml=0).read(File(file, raw)) or []
    if len(exports) == 1 and foreign.is_character(exports[0].data):
        return foreign.character(view.content, exports[0].data)
    if len(text) > LONGEST_FILE:
        raise BadInput(
            _(
                "{file} is too long. A character's file can have {limit} letters, "
                "and this one has {count}.",
                file=file,
                limit=grouped(LONGEST_FILE),
                count=grouped(len(text)),
            )
        )
    document = read_yaml(text, file)
    expect_game(document, game)
    fit(document, _schema(game))
    formats = [each for each in game.character_formats.formats if each.name in document.data]
    if len(formats) != 1:
        kinds = listed((each.name for each in game.character_formats.formats), "or")
        raise document.refusal(
            None, _("a character's file holds one {keys}. Is this a pack?", keys=kinds)
        )
    (format,) = formats
    written = document.data[format.name]
    character = validated(document, adapter(format.kind), written, (format.name,))
    document.expect_no_problems()
    # Without its recipes a character only stays in English, so damaged ones are ignored.
    with suppress(ValueError, TypeError, RecursionError):
        character = opened(
            character, json.loads(document.data.get("phrases") or "{}"), game.package
        )
    if device := document.data.get("device") or "":
        read_device(device)
    try:
        portrait = b64decode(document.data.get("portrait") or "")
    except ValueError:
        raise document.refusal(None, _("its portrait is damaged. Delete that line")) from None
    return ImportedCharacter(
        character, tuple(format.unsupported(view, character)), device, portrait
    )


@cache
def _schema(game: Game[Any]) -> Json:
    kinds: dict[str, Any] = {each.name: (each.kind, ...) for each in game.character_formats.formats}
    extras = dict.fromkeys(("device", "phrases", "portrait"), (str, ""))
    return file_schema(game, "A character", **extras, **kinds)


@dataclass
class ImportCharacter(Move[W]):
    """Adds an imported character. This move is on no menu, since no field can hold a file."""

    name = "bring-aboard"

    imported: ImportedCharacter
    portrait: PictureFile | None = None
    # The character's id at this table, which `apply` sets.
    arrived: str = ""

    def label(self) -> str:
        return _("Bring {name} to the table", name=self.imported.character.name)

    def apply(self, play: Play[W], args: object) -> None:
        character = self.imported.character
        if not (character.playable or play.is_gm):
            raise Forbidden(
                _(
                    "{name} isn't for a player to bring. Give the GM the file.",
                    name=character.name,
                )
            )
        format = game_of(play).character_formats.format_of(character)
        assert format
        self.arrived = id = format.add_to_table(play, format.for_export(character))
        portrait = store_picture(play, self.portrait) if self.portrait else ""
        if portrait or self.imported.device:
            set_look(play, id, Look(self.imported.device, portrait))
        if play.seat != GM:
            play.hand(id, play.seat)
        if self.imported.finish:
            self.imported.finish(play, id)
        _keep_private_text(play, play.name_of(id), self.imported.private)
        shown = id in play.world.seen_by(frozenset()).characters()
        came = _("{who} brings {name} from another table.", who=play.mover, name=play.name_of(id))
        play.log(came, only=None if shown else ())


def _keep_private_text(play: Play[W], name: str, text: str) -> None:
    pieces, campaign = in_pieces(text, LONGEST_PAGE), play.campaign
    if pieces and campaign.counts[Page.kind] + len(pieces) > Page.most:
        raise Refused(
            _("The journal has no room for the private text of {name}. Remove a page.", name=name)
        )
    for piece in pieces:
        page = Page(
            id=play.new_id("memo"),
            author=play.seat,
            title=_("Private notes on {name}", name=name[:60]),
            text=piece,
            folder=str(IMPORTED),
            secret=play.seat == GM,
            readers=EVERYONE if play.seat == GM else Audience.of(play.seat, GM),
            saved_by=play.seats[play.seat].name,
        )
        play.put_records({page.id: page})
