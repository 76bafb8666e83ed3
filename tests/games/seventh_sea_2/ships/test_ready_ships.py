"""Ships from packs."""

from importlib.resources import files

import pytest

from quarterdeck import QuarterdeckError, Table
from tests.engine.campaign.prep import Prep

STARTER = [str(files("quarterdeck.games.seventh_sea_2") / "starter.yaml")]


def test_a_packs_ship_is_added_whole_and_as_often_as_wanted():
    party = Prep("7sea2", edition="core", packs=STARTER)
    party.play("gm", "add-ship", source="ready:marsh-light")
    party.play("gm", "add-ship", source="ready:marsh-light", hidden=True)
    party.play("gm", "add-ship", name="Petrel")
    ours, theirs, new = party.world.ships.values()
    assert (ours.crew, ours.wealth, ours.cargo) == (8, 2, ("Salvaged brandy",))
    assert (ours.ally, ours.sections[0].title) == (True, "History")
    assert (theirs.name, theirs.ally, theirs.hidden) == ("Marsh Light 2", False, True)
    assert (new.name, new.crew) == ("Petrel", 10)


def test_a_member_of_the_cast_can_be_like_a_packs_ship():
    party = Prep("7sea2", edition="core", packs=STARTER)
    party.do(party.person("Shark", kind="ship-marsh-light"), "enter-stage")
    (ship,) = party.world.ships.values()
    assert (ship.name, ship.ship_class, ship.crew, ship.wealth) == ("Shark", "Lugger", 8, 2)


def test_the_quickstart_offers_no_ship_from_a_pack():
    party = Prep("7sea2", packs=STARTER)
    kinds = party.runner.game.casting.kinds(party.runner.view("gm"))
    assert "add-ship" not in party.moves_for("gm")
    assert not [each for each in kinds if each.id.startswith("ship")]


@pytest.mark.parametrize("mistake", ["crew: -1", "hits: 5", "critical_hits: 5", "guns: 8"])
def test_a_mistake_in_a_ship_is_named(tmp_path, mistake):
    file = tmp_path / "fleet.yaml"
    file.write_text(f"format: 1\ngame: 7sea2\nships:\n  - {{id: wren, name: Wren, {mistake}}}\n")
    with pytest.raises(QuarterdeckError, match=mistake.partition(":")[0]):
        Table("7sea2", packs=[file])
