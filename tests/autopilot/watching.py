"""Ways for a game's tests to see what the autopilot does."""

from copy import copy

from quarterdeck.autopilot.rehearsal import rehearse, stage, whole_table
from quarterdeck.dice.sources import SeededDice
from quarterdeck.engine.core.offers import checked, fill
from quarterdeck.engine.mechanics.volunteering import Volunteering
from quarterdeck.engine.runtime.menu import prompts


def volunteered(party, actor):
    """What an actor would do unasked before any waiting prompt, seeing only what their seat can."""
    view = party.runner.view(party.seat(actor))
    return Volunteering().first((prompt, [actor]) for prompt in prompts(view))


def played_out(party, seed, opener=None):
    """Every move of one simulated fight, with its answers. Each must pass the usual checks."""
    runner, policy, made = party.runner, whole_table(), []

    def watching(prompt):
        advice = policy(prompt)
        form = fill(advice.move, advice.args)
        assert not (advice.move.withheld() or form.errors)
        # A rehearsal changes its position in place, so keep the move as it stood when it was made.
        move = copy(advice.move)
        move.view = copy(move.view)
        made.append((move, checked(advice.move, form.args)))
        return advice

    table = stage(runner.game, runner.snapshot)
    rehearse(runner.game, runner.content, table, SeededDice(seed), opener, watching)
    return made


def left_out(party, id):
    return [name for _, name in party.runner.game.tactics.left_out(party.runner.view("gm"), [id])]
