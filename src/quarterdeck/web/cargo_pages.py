"""Bringing packs and characters to a table, and taking them away."""

import json
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from quarterdeck.engine.casting import without
from quarterdeck.engine.character_files import write_character
from quarterdeck.engine.game import find_game
from quarterdeck.engine.pack_files import starter_pack
from quarterdeck.engine.packs import ADDED_AS
from quarterdeck.engine.random_tables import RandomTable
from quarterdeck.errors import NotFound
from quarterdeck.files.yaml import write_yaml
from quarterdeck.host import cargo
from quarterdeck.web.access import Seated, TheGm, TheHost
from quarterdeck.web.api import Body
from quarterdeck.web.public import IN_TURN
from quarterdeck.web.regions import render_part, screen_of
from quarterdeck.web.rendering import page
from quarterdeck.web.screen import Screen

router = APIRouter(default_response_class=HTMLResponse)


class Removal(Body):
    file: str


def download(text: str, name: str, media_type: str = "application/yaml") -> Response:
    saved_as = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(text, media_type=media_type, headers={"Content-Disposition": saved_as})


@router.get("/game-files/{game}/starter", dependencies=IN_TURN)
def starter(host: TheHost, game: str) -> Response:
    return download(starter_pack(find_game(game, host.games)), f"my-{game}-pack.yaml")


@router.get("/t/{id}/packs")
def packs(gm: TheGm) -> str:
    return render_part("packs", screen_of(gm), random_table=RandomTable)


@router.post("/t/{id}/packs")
async def add_pack(request: Request, gm: TheGm, file: str) -> str:
    pack = await run_in_threadpool(cargo.add_pack, gm.table, await request.body(), file)
    return render_part("pack_added", screen_of(gm), pack=pack)


@router.post("/t/{id}/packs/remove")
def remove_pack(gm: TheGm, body: Removal) -> str:
    cargo.remove_pack(gm.table, body.file)
    return ""


@router.get("/t/{id}/packs/file")
def pack_file(gm: TheGm, file: str) -> Response:
    data = without(json.loads(cargo.own_pack(gm.table, file).source), ADDED_AS)
    return download(write_yaml(data), f"{file.rpartition('.')[0] or file}.yaml")


@router.get("/t/{id}/characters")
def gangway(sitter: Seated) -> str:
    return render_part("gangway", screen_of(sitter))


@router.post("/t/{id}/characters")
async def bring_aboard(request: Request, sitter: Seated, file: str, keep: bool = False) -> str:
    raw = await request.body()

    def arrive(*, keep: bool) -> str:
        arrival = cargo.bring_aboard(sitter.table, sitter.seat, raw, file, keep=keep)
        screen = Screen(sitter.table.id, arrival.view, set(), sitter.host.table_odds)
        return render_part("arrival", screen, id=arrival.id, skipped=arrival.skipped, kept=keep)

    return await run_in_threadpool(arrive, keep=keep)


@router.get("/t/{id}/sheet/{character}/file")
def character_file(sitter: Seated, character: str) -> Response:
    view = sitter.table.view(sitter.seat)
    return download(write_character(view, character), f"{view.name_of(character)}.yaml")


@router.get("/t/{id}/sheet/{character}/print")
def printed_sheet(request: Request, sitter: Seated, character: str) -> Response:
    screen = screen_of(sitter)
    if character not in screen.view.world.characters():
        raise NotFound("That character has left the table.")
    sheet = render_part("sheet", screen.read_only(), id=character)
    return page(request, "print", view=screen.view, id=character, table_id=screen.id, sheet=sheet)
