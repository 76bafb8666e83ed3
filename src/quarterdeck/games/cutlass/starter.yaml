# A pack for Cutlass. Keep what you need, and delete the rest.
# Check it with `quarterdeck pack check FILE`, and add it at the table under Menu, Packs and tables.
format: 1
game: cutlass
name: The Widow's Mite
credit: You

# An entry with a new id is added. One with an id that exists takes its place, at your table only.
# That goes for single cards of `gambit` and `outmatched` too: see `quarterdeck lookup cutlass/gambit`.
characters:
  - id: corvin
    name: Corvin Ash
    concept: Cunning. A notary who sealed one deed too many.
    traits: [Cunning]
    skills: [Forger, Literacy, Solicitor, Fencer]
    swaggering: [Repartee]
    resources: [Goodwill]

# The party starts in the last ship that any pack has. Change ships, on her sheet, offers the rest.
ships:
  - {id: widows-mite, name: Widow's Mite, traits: [Weatherly, False colours], pilots: 1}

hooks:
  - {id: bishop, step: Patron, name: A bishop who pays in indulgences}

# A card table. An event's id is a card, as in the-sun, or a rank, as in king.
tables:
  - id: customs-house
    name: The Customs House
    events:
      - id: king
        name: The Collector himself
        text: He reads every line of your papers.
        difficulty: 10
        advantage: Forger
        success: [{do: gain, what: resource, among: [Riches]}]
        failure: [{do: demote}]
      - id: the-sun
        name: A holiday
        text: Nobody is at the desk.
        always: [{do: promote}]

random_tables:
  - {id: ports, name: Ports, rows: [Saltmarsh, Port Amity, The Needles]}

# An adventure begins at its first scene. `read` is for everyone, and `notes` for the GM.
adventures:
  - id: unpaid-dues
    name: Unpaid Dues
    party: [{character: corvin}] # Who plays it in `quarterdeck play`.
    setups: [{id: flight, clock: 3, any_success: true}]
    scenes:
      - id: quay
        name: The quay
        read: The seal on your papers has begun to run, and the guardship is casting off.
        choices: [{label: Cut the cable, setup: flight, won: {to: free}, lost: {to: caught}}]
      - {id: free, name: Hull down, ending: true}
      - {id: caught, name: Before the magistrate, ending: true}
