format: 1
game: 7sea2
name: The Quickstart's Heroes
credit: Names and numbers from the 7th Sea Quickstart, by Mike Curry, Rob Justice and John Wick.

heroes:
  - id: aleksy
    name: Aleksy Gracjan Nowak
    concept: A prince and a tactician, who wants his people free
    nation: Sarmatian Commonwealth
    traits: {Brawn: 4, Finesse: 2, Wits: 3, Resolve: 2, Panache: 2}
    skills:
      Athletics: 2
      Diplomacy: 2
      Know (Fashion): 1
      Know (Tactics): 3
      Perform (Dancing): 1
      Ride: 1
      Warfare: 3
      Weapon (Sword): 2

  - id: domenica
    name: Domenica Vespucci
    concept: A Fate Witch, sharper at politics than anyone expects
    nation: Vodacce
    traits: {Brawn: 2, Finesse: 2, Wits: 4, Resolve: 2, Panache: 3}
    skills:
      Deception: 2
      Diplomacy: 3
      Empathy: 2
      Hide: 2
      Know (Fashion): 1
      Know (Occult): 1
      Perform (Dancing): 2
      Tempt: 3
      Weapon (Whip): 2

  - id: ennio
    name: Ennio Vespucci
    concept: A famous duelist with a short temper
    nation: Vodacce
    traits: {Brawn: 2, Finesse: 2, Wits: 2, Resolve: 2, Panache: 5}
    skills:
      Athletics: 3
      Deception: 1
      Diplomacy: 1
      Empathy: 3
      Hide: 2
      Intimidation: 2
      Tempt: 2
      Weapon (Sword): 3

  - id: roberto
    name: Roberto Gallo
    concept: A sea captain, once a pirate, now nearly a scholar
    nation: Castille
    traits: {Brawn: 2, Finesse: 3, Wits: 3, Resolve: 2, Panache: 3}
    skills:
      Athletics: 1
      Deception: 3
      Diplomacy: 1
      Empathy: 1
      Healing: 1
      Know (Law): 2
      Know (Sea): 2
      Profession (Sailor): 1
      Sailing: 3
      Tempt: 2
      Weapon (Firearms): 2

  - id: azucena
    name: Azucena Esquivel
    concept: The prince's quiet bodyguard, sworn to Los Vagos
    nation: Castille
    traits: {Brawn: 2, Finesse: 4, Wits: 3, Resolve: 2, Panache: 2}
    skills:
      Ambush: 3
      Athletics: 2
      Deception: 2
      Hide: 2
      Know (Poison): 1
      Ride: 1
      Theft: 3
      Weapon (Dagger): 2
