import pytest

from quarterdeck.engine.game import find_game
from quarterdeck.engine.packs import Content, read_pack, shipped_content
from quarterdeck.errors import BadInput

GAME = find_game("7sea2")
PACK = """\
format: 1
game: 7sea2
heroes:
  - id: ennio
    name: No
    traits: {Brawn: 2, Finesse: 2, Wits: 2, Resolve: 2, Panache: 2}
    skills:
      Hide: 2
"""


def test_a_later_pack_replaces_an_entry_by_its_id():
    content = Content([*shipped_content(GAME).packs, read_pack(GAME, PACK, "mine.yaml")])
    heroes = content.all(GAME.kinds["heroes"])
    assert (len(heroes), heroes["ennio"].name) == (5, "No")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("Hide: 2", "Hide: 9", "line 8: Hide: .* less than or equal to 5"),
        ("name: No", "name: No\n    colour: red", "line 6: colour"),
        ("Brawn: 2, ", "", "line 6: traits: .*exactly Brawn"),
        ("id: ennio", "id: Ennio V", "line 4: the id"),
        ("heroes:", "villains of note:", "line 3: .* has no “villains of note”"),
        ("7sea2", "zenith", "line 2: this pack is for “zenith”"),
        ("format: 1", "format: 2", "format: 1"),
        ("Panache: 2}", "Panache: 2", "line 7"),
    ],
)
def test_a_mistake_is_named_with_its_line(right, wrong, message):
    with pytest.raises(BadInput, match=f"mine.yaml.*{message}"):
        read_pack(GAME, PACK.replace(right, wrong), "mine.yaml")
