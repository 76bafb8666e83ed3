"""A program that asks for changes, and applies them, has what one that asks for views has."""

import json
from contextlib import closing

import jsonpatch
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from quarterdeck.engine.core.game import installed_games
from quarterdeck.engine.runtime.api_models import table_view, view_as_json
from quarterdeck.host.host import Host
from quarterdeck.web.caller import Caller
from quarterdeck.web.live.feeds import ChangesFeed, ViewFeed
from quarterdeck.web.live.view_patch import view_patch
from tests.party import Party
from tests.random_play import RandomPlayer


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_a_patch_turns_one_view_into_the_next(game):
    runner = Party(game, "Ana", "Ben").runner
    player, seats = RandomPlayer(runner, 1), [*runner.snapshot.seats][:2]
    views = {seat: table_view(runner, seat) for seat in seats}
    held = {seat: json.loads(view_as_json(view)) for seat, view in views.items()}
    for turn in range(40):
        player.play(1 + turn % 2)
        for seat, old in views.items():
            patch = view_patch(old, table_view(runner, seat, old.log[-1].number))
            views[seat] = table_view(runner, seat)
            held[seat] = jsonpatch.apply_patch(held[seat], json.loads(patch), in_place=True)
            assert held[seat] == json.loads(view_as_json(views[seat]))


def test_a_socket_that_asks_for_changes_is_sent_little_more_than_a_line_of_chat(gm):
    with connect(f"{gm.url.replace('http', 'ws')}{gm.path}/live") as socket:
        socket.send(json.dumps({"token": gm.token, "changes": True}))
        view = json.loads(socket.recv(30))
        move = {"offer": "say", "args": {"text": "Sail ho!"}}
        reply = gm.http.post(f"{gm.path}/moves", json=move, headers={"Prefer": "return=minimal"})
        patch = socket.recv(30)
    assert (reply.status_code, reply.text) == (204, "")
    assert len(patch) < 400
    assert jsonpatch.apply_patch(view, json.loads(patch)) == gm.view()
    assert gm.view()["log"][-1]["text"].endswith("Sail ho!")


def test_patches_follow_a_table_that_is_put_back_from_a_backup(tmp_path):
    with closing(Host(tmp_path, "key", serving=False, makes_backups=False)) as host:
        made = host.create_table("7sea2", "Ours", {})
        table = host.table(made.id)
        caller = Caller(host, table, "gm", made.token)
        table.move("gm", "say", {"text": "Kept"})
        host.backups.make()
        table.move("gm", "say", {"text": "Lost"})
        feed = ChangesFeed(caller)
        held = json.loads(feed())
        host.backups.restore(host.backups.folder.all()[0].file.name, made.id)
        held = jsonpatch.apply_patch(held, json.loads(feed()))
        assert held == json.loads(ViewFeed(caller)())
    assert "Kept" in str(held["log"])
    assert "Lost" not in str(held["log"])


def test_changes_must_be_true_or_false(gm):
    with connect(f"{gm.url.replace('http', 'ws')}{gm.path}/live") as socket:
        socket.send(json.dumps({"token": gm.token, "changes": "yes"}))
        assert json.loads(socket.recv(30)) == {"detail": '"changes" is true or false.'}
        with pytest.raises(ConnectionClosed):
            socket.recv(30)
