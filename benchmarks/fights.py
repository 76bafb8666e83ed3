"""Plays seeded fights in whichever version of Quarterdeck runs this file, and prints the wins.

`strength.py` runs it in the last release and in today's source. The party's foes always follow
one script, so that only the party's play differs.
"""

import json
import sys

from quarterdeck import Table
from quarterdeck.autopilot import rehearsal
from quarterdeck.dice.sources import SeededDice

try:
    from quarterdeck.engine.mechanics.volunteering import Volunteering
except ImportError:  # The release volunteers nothing.
    Volunteering = None


def snapshot_of(table):
    return table._runner.snapshot if Volunteering else table._runner.table


def play(table, move, seat="gm", **answers):
    offer = next(each for each in table.offers(seat) if each["move"] == move)
    table.move(seat, offer["id"], answers)


def picked(game, field, names, **options):
    table = Table(game, seed=1, options=options)
    for name in names:
        play(table, "pick", **{field: name})
    return table


def action_scene(table):
    # The two versions tick different people by default.
    return table, ("action.scene.gm", {"cast": list(snapshot_of(table).state.world.characters())})


def quickstart():
    """Ennio and Azucena against a Villain of Strength 3 and two Squads of 15."""
    table = picked("7sea2", "hero", ("ennio", "azucena"))
    play(table, "add-villain", name="Filip", strength=3)
    for _ in range(2):
        play(table, "add-squad", strength=15)
    return action_scene(table)


def published():
    """Roberto and Azucena against a Villain of Strength 6, who is no Duelist, and a Squad of 4."""
    table = picked("7sea2", "hero", ("roberto", "azucena"), edition="core")
    play(table, "add-villain", name="Filip", strength=6, duelist=False)
    play(table, "add-squad", strength=4)
    return action_scene(table)


def first_edition():
    """Dietrich and Perrine against Commodore Varennes and the mate."""
    table = picked("7sea1", "hero", ("dietrich", "perrine"))
    for foe in ("varennes", "mate"):
        play(table, "add-foe", foe=foe)
    return table, ("fight.scene.gm", {})


def cutlass():
    """Three ready characters, Outmatched by the rules as written."""
    table = picked("cutlass", "character", ("isaude", "barnaby", "oyelaran"))
    return table, ("outmatched.scene.gm", {})


def zenith():
    """A new Freelancer, Hunter, Mixologist and Magic User against four boars."""
    table = Table("zenith", seed=1)
    for vocation in ("freelancer", "hunter", "mixologist", "magic-user"):
        play(table, "pick", how="own")
        for answers in ({}, {}, {"vocation": vocation}, {}, {}, {}, {"name": vocation}):
            play(table, "build", **answers)
    play(table, "encounter", monster="boars", number=4)
    return table, ("fight.scene.gm", {})


FIGHTS = {each.__name__: each for each in (quickstart, published, first_edition, cutlass, zenith)}


def scripted(prompt):
    """Give a form's defaults, but attack the first target, since that default has changed."""
    fields = rehearsal.fill(prompt, {}).fields if prompt.name == "attack" else ()
    targets = {each.name: each.options[0].id for each in fields if each.name == "target"}
    return rehearsal.Advice(prompt, targets)


def policy_for(party):
    """Return a policy in which the autopilot plays these characters, and the script the rest."""
    volunteering = Volunteering and Volunteering()

    def policy(prompt):
        if volunteering and (unasked := volunteering.first([(prompt, party)])):
            return unasked
        return rehearsal.advice_on(prompt) if prompt.actor in party else scripted(prompt)

    return policy


def wins(fight, player, runs):
    table, opener = FIGHTS[fight]()
    runner = table._runner
    snapshot = snapshot_of(table)
    everyone = snapshot.state.world.characters()
    party = [id for id, each in everyone.items() if each.playable and player == "autopilot"]
    staged = rehearsal.stage(runner.game, snapshot)
    return [
        rehearsal.rehearse(
            runner.game, runner.content, staged, SeededDice(seed), opener, policy_for(party)
        ).won
        is True
        for seed in range(int(runs))
    ]


if __name__ == "__main__":
    runs = dict(zip(("autopilot", "script"), sys.argv[1:], strict=True))
    found = {fight: {by: wins(fight, by, n) for by, n in runs.items()} for fight in FIGHTS}
    print(json.dumps(found))
