"""A table in memory that tests can talk to by name: `party.play("ennio", "spend", ...)`."""

from quarterdeck import Table


class Party:
    def __init__(self, game, *players, seed=1, **options):
        self.table = Table(game, options=options, seed=seed)
        self.runner = self.table._runner
        self.seats = {"gm": "gm"} | {name: self.table.join(name) for name in players}

    @property
    def state(self):
        return self.runner.table.state

    @property
    def world(self):
        return self.state.world

    def seat(self, who):
        """A player's seat, or the one that holds a character."""
        return self.seats.get(who) or self.runner.view("gm").seat_of(who)

    def view(self, who):
        return self.table.view(self.seat(who))

    def offers(self, who):
        """A player's own offers, or one character's."""
        offers = self.view(who)["offers"]
        if who in self.seats:
            return [offer for offer in offers if not offer["proxy"]]
        return [offer for offer in offers if offer["actor"] == who]

    def moves_for(self, who):
        return [offer["move"] for offer in self.offers(who)]

    def offer(self, who, move, on=""):
        """`on` is any part of the offer's id, to choose among several of one move."""
        found = [each for each in self.offers(who) if each["move"] == move and on in each["id"]]
        assert found, f"{who} has no {move}, only {self.moves_for(who)}"
        return found[0]

    def field(self, who, move, name, /, **args):
        fields = self.preview(who, move, **args)["fields"]
        return next((field for field in fields if field["name"] == name), None)

    def preview(self, who, move, /, *, on="", **args):
        return self.table.preview(self.seat(who), self.offer(who, move, on)["id"], args)

    def play(self, who, move, /, *, on="", dice=None, **args):
        self.table.move(self.seat(who), self.offer(who, move, on)["id"], args, faces=dice)

    def withheld(self, who, move):
        found = (each for each in self.view(who)["withheld"] if each["id"].split(".")[0] == move)
        return next(found)["reason"]

    @property
    def awaited(self):
        return self.view("gm")["awaited"]

    def log(self, who="gm"):
        return [line["text"] for line in self.view(who)["log"]]
