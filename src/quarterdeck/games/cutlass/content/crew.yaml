format: 1
game: cutlass
name: The Second Chance and her company
credit: The characters, the ship, the hooks and Shore Leave are Quarterdeck's own.

characters:
  - id: isaude
    name: Isaude Ferrant
    concept: Lordly. A governor's widow who kept his ship.
    standing: 4
    traits: [Lordly]
    skills: [Captain-Ship's Pilot, Fencer, Gentry-Husbandman, Literacy, Navigator, Solicitor]
    swaggering: [Charismatic Style, Disarming Blows, Repartee]
    resources: [Sea, Land]
  - id: barnaby
    name: Barnaby Quill
    concept: Cunning. A customs clerk who has read every manifest.
    traits: [Cunning]
    skills: [Accountant-Bookkeeper, Briber, Cards-Dice, Forger, Pickpocket, Spy]
    swaggering: [Better Valor, Feigns, Uncontested Dagger Thrust]
    resources: [Sea]
  - id: oyelaran
    name: Oyelaran
    concept: Stout. A master gunner, slightly deaf and never hurried.
    traits: [Stout]
    skills: [Apothecary, Armorer, Brawler, Gunner-Gunsmith, Pugilist, Sailor]
    swaggering: [Automatic Reload, Hilt Punch, Wrestling Holds]
    resources: [Sea]
  - id: lucero
    name: Lucero Vidal
    concept: Dashing. An actor wanted in three ports, in two of them for an encore.
    traits: [Dashing]
    skills: [Equestrian, Hunter, Interpreter, Juggler-Acrobat, Pistoleer, Rabblerouser]
    swaggering: [Flamboyant Moves, Gesticulate Garment, Tenacious Pistol Fire]
    resources: [Sea]
  - id: tamsin
    name: Tamsin Roke
    concept: Cunning. A ship's surgeon with a sideline in everything.
    traits: [Cunning]
    skills: [Architect-Shipwright, Goldsmith, Merchant, Physician, Tinker, Tradesman]
    swaggering: [Effective Spurning, Irregular Swordstrokes, Seize Swordarm]
    resources: [Sea]

ships:
  - id: second-chance
    name: Second Chance
    traits: [Weatherly, Copper bottom, Long nines, Loyal crew, Shallow draught, False colours]
    pilots: 1

hooks:
  - {id: abbess, step: Patron, name: An abbess whose convent is richer than it admits}
  - {id: admiral, step: Patron, name: A retired admiral with one grudge left}
  - {id: heir, step: Patron, name: "An heir of twelve, speaking through a nervous tutor"}
  - {id: guild, step: Patron, name: "The pepper merchants' guild, which will deny it"}
  - {id: envoy, step: Patron, name: The envoy of a king who has lost his kingdom}
  - {id: pirate, step: Patron, name: A pardoned pirate who has to keep her hands clean}
  - {id: mask, step: Patron, name: Someone in a mask who knows all your real names}
  - {id: convoy, step: Mission, needs: Sea, name: Cut one ship out of the treasure convoy}
  - {id: fort, step: Mission, needs: Land, name: Hold a crumbling fort until the rains}
  - {id: ransom, step: Mission, needs: Riches, name: Buy back a hostage before the auction}
  - {id: seal, step: Mission, needs: Power, name: Get a death warrant unsigned}
  - {id: wedding, step: Mission, needs: Goodwill, name: Bring two warring houses to a wedding}
  - {id: blockade, step: Mission, needs: Sea, name: Run medicine through a blockade}
  - {id: mine, step: Mission, needs: Land, name: Find a silver mine that has dropped off the map}
  - {id: corsair, step: Rival, needs: Sea, name: A corsair with three fast galleys}
  - {id: colonel, step: Rival, needs: Land, name: A colonel who holds every road}
  - {id: banker, step: Rival, needs: Riches, name: A banker who has bought your debts}
  - {id: viceroy, step: Rival, needs: Power, name: The viceroy's favourite nephew}
  - {id: preacher, step: Rival, needs: Goodwill, name: A preacher who can empty a town with a word}
  - {id: hurricane, step: Hazard, name: The hurricane season comes early}
  - {id: informer, step: Hazard, name: Somebody aboard is writing letters}
  - {id: fever, step: Hazard, name: There is fever in the only friendly port}
  - id: disgrace
    step: Hazard
    name: The Patron falls from favour at court
    effects:
      - {do: rerate, resource: Power, degree: Improbable}
      - {do: rerate, resource: Goodwill, degree: Improbable}
  - id: legacy
    step: Boon
    name: The Patron comes into a legacy
    effects: [{do: rerate, resource: Riches, degree: Ordinary}]
  - id: arrears
    step: Hazard
    name: The Patron's crews haven't been paid
    effects: [{do: rerate, resource: Sea, degree: Nearly Impossible}]
  - id: toll
    step: Hazard
    name: The harbour master has named his price
    effects: [{do: require, resource: Riches}]
  - id: garrison
    step: Boon
    name: The governor lends the Patron his soldiers and his squadron
    effects:
      - {do: rerate, resource: Sea, degree: Ordinary}
      - {do: rerate, resource: Land, degree: Ordinary}
  - id: godparent
    step: Boon
    name: The Patron stands godparent to a royal child
    effects:
      - {do: rerate, resource: Power, degree: Ordinary}
      - {do: rerate, resource: Goodwill, degree: Ordinary}

# A table of our own, as an example of what a pack can add. A card with no row does nothing.
tables:
  - id: shore-leave
    name: Shore Leave
    events:
      - id: king
        name: The governor's ball
        text: You have no invitation, but you do have a good coat.
        difficulty: 11
        advantage: Lordly
        success: [{do: promote}]
        failure: [{do: demote}]
      - id: queen
        name: A high table
        text: The stakes have climbed past anything that you can cover.
        difficulty: 11
        advantage: Cards-Dice
        success: [{do: gain, what: resource, among: [Riches]}]
        failure: [{do: lose, what: resource, lacking: wound}]
        ways: [{label: Fold, declined: []}]
      - id: knight
        name: A matter of honour
        text: A stranger has taken offence, and has a second ready.
        difficulty: 10
        advantage: Dashing
        success: [{do: gain, what: swaggering}]
        failure: [{do: wound}]
      - id: knave
        name: A light touch
        text: Someone bumps into you on the quay.
        difficulty: 9
        advantage: Pickpocket
        failure: [{do: lose, what: make-roll}]
      - id: ace
        name: The chandler's back room
        text: There is a bargain under all this dust.
        difficulty: 9
        advantage: Merchant
        success: [{do: gain, what: ship-trait}]
