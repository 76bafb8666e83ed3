# A pack for 7th Sea, second edition. Keep what you need, and delete the rest.
# Check it with `quarterdeck pack check FILE`, and add it at the table under Menu, Packs and tables.
format: 1
game: 7sea2
name: The Lantern Coast
credit: You

# An entry with a new id is added. One with an id that exists takes its place, at your table only.
# `quarterdeck lookup 7sea2/heroes` shows the ids that there are.
heroes:
  - id: ysolde
    name: Ysolde Marrack
    concept: A wrecker's daughter who keeps the light burning
    history: Her father lured ships onto the rocks. She means to make up for it.
    nation: Avalon
    traits: {Brawn: 2, Finesse: 3, Wits: 3, Resolve: 3, Panache: 2}
    skills: {Athletics: 2, Sailing: 3, Hide: 2, Weapon (Sword): 3}
    advantages:
      # The anchor (&) lets the list of Advantages below use this again.
      - &night-eyes
        id: night-eyes
        name: Night Eyes
        text: One more die when the light is bad.
        # With `asks`, it is a tick on the roll. `when: [Sailing]` would tie it to a Skill or Trait.
        effects: [{stat: dice, amount: 1, asks: in the dark}]

# Anyone can take these with Add an Advantage. A `kind` makes one a background, virtue or hubris.
advantages:
  - *night-eyes
  - {id: friend-in-port, name: A Friend in Port, action: story, cost: 1, text: Someone owes you.}

# Any Style opens the Advanced Maneuvers.
styles:
  - id: lanternplay
    name: Lanternplay
    text: Blade in one hand and light in the other. You are quick off the mark.
    effects: [{stat: speed, amount: 1}]

# Anyone can take these with Add a power. One with no `effect` is paid for and logged.
powers:
  - &corpse-light
    id: corpse-light
    name: Corpse Light
    sorcery: Wreckers' Lore
    text: A pale flame draws the eye from your blade.
    points: 1
    # Each use adds 1 to Chill, and then takes that many dice from one character's next roll.
    counter: Chill
    gains: 1
    effect: fewer-dice
    amount: 0
    plus: counter
  - {id: warm-up, name: Warm Up, sorcery: Wreckers' Lore, wounds: 1, counter: Chill, spends: 1, repeats: true}

# With `squads`, a foe is that many Brute Squads. Without, it is a Villain.
foes:
  - &wreckers {id: wreckers, name: Wreckers, strength: 4, squads: 1}
  - {id: harbourmaster, name: Harbourmaster Crane, strength: 6, duelist: true}
  - id: drowned-keeper
    name: The Drowned Keeper
    strength: 7
    monster: true
    fear: 1
    advantages: [{id: brine, name: Made of Brine, kind: quality, action: regenerate, cost: 1}]
    powers: [*corpse-light]
    sections: [{title: Weakness, text: It can't pass a lit lamp.}]

# The published game offers these under Add a ship, and for a member of the cast.
ships:
  - id: marsh-light
    name: Marsh Light
    ship_class: Lugger
    origin: Avalon
    crew: 8
    wealth: 2
    cargo: [Salvaged brandy]
    sections: [{title: History, text: She was built from the timbers of three wrecks.}]

random_tables:
  - id: flotsam
    name: Flotsam
    rows:
      - {roll: 1-3, text: Splinters and weed}
      - {roll: 4-5, text: A cask of good brandy}
      - {roll: 6, text: A survivor}

# An adventure begins at its first scene. `read` is for everyone, and `notes` for the GM.
adventures:
  - id: false-light
    name: The False Light
    party: [{hero: ysolde}] # Who plays it in `quarterdeck play`.
    opponents: [*wreckers]
    setups:
      - {id: climb, kind: risk, intent: Reach the lantern, wounds: 2}
      - {id: brawl, kind: fight, against: [wreckers]}
    scenes:
      - id: cliff
        name: The cliff
        read: A light burns where no light should, and a ship is turning towards it.
        notes: Four wreckers guard the path. Nobody watches the rock face.
        choices:
          - {label: Climb, setup: climb, won: {to: saved}, lost: {to: wrecked}}
          - {label: Fight, setup: brawl, won: {to: saved}, lost: {to: wrecked}, drawn: {to: wrecked}}
      - {id: saved, name: She bears away, ending: true}
      - {id: wrecked, name: On the rocks, ending: true}
