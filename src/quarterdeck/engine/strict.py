"""For what users write."""

from pydantic import ConfigDict


class Strict:
    """A base for what users write, where a misspelt key must be an error and not ignored."""

    __pydantic_config__ = ConfigDict(extra="forbid")
