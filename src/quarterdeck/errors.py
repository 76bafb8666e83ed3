"""Every way that Quarterdeck says no. Each message is a sentence for the person who asked."""


class QuarterdeckError(Exception):
    """A request was turned down, and nothing changed."""


class BadInput(QuarterdeckError, ValueError):
    """What was given is malformed, impossible or past a limit."""


class Refused(QuarterdeckError):
    """The rules don't allow this move now."""


class Stale(Refused):
    """The table has moved on since this was offered."""


class Unidentified(QuarterdeckError):
    """The token or key is missing or wrong."""


class Forbidden(QuarterdeckError):
    """We know who is asking, and this isn't theirs to do."""


class NotFound(QuarterdeckError):
    """There is no such table, game or entry."""


class TooFast(QuarterdeckError):
    """One seat is sending more than its share."""


class Unavailable(QuarterdeckError):
    """The machine let us down: a disk, a port, a database."""
