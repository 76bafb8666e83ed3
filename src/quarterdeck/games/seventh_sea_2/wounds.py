"""Taking harm."""

from quarterdeck.games.seventh_sea_2.world import Turn, amend_hero
from quarterdeck.words import counted


def wound(play: Turn, id: str, number: int) -> None:
    hero = play.world.heroes[id]
    before, after = hero.spiral, hero.spiral.wounded(number)
    amend_hero(play, id, wounds=after.wounds, dramatic_wounds=after.dramatic)
    upshot = ""
    if after.helpless:
        upshot = "Helpless!"
    elif after.dramatic > before.dramatic:
        upshot = "A Dramatic Wound!"
    elif after.seeing_red and not before.seeing_red:
        upshot = "Seeing Red."
    play.log(f"takes {counted(number, 'Wound')}.", who=hero.name, upshot=upshot)
