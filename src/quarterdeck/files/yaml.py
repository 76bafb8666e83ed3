"""Reads YAML and JSON as plain data, checking size limits as it goes, and writes YAML.

Every scalar stays text until a schema says what it is, so a Hero called No keeps her name.
"""

import io
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.emitter import RoundTripEmitter
from ruamel.yaml.error import YAMLError
from ruamel.yaml.representer import RoundTripRepresenter

from quarterdeck.language import Phrase, grouped
from quarterdeck.words import _, quoted
from .problems import Document, Path, Problems, folded

MOST_DEPTH = 40
# These limits count each alias at the full size of what it refers to.
MOST_VALUES, MOST_CHARACTERS = 100_000, 5 * 2**20
# Blank lines and comments hold no values, yet take as long to read.
MOST_LINES = 2 * MOST_VALUES


class Bare(str):
    """An unquoted scalar, which a schema may read as text, a number, a boolean or null."""


def read_yaml(text: str, file: str) -> Document:
    document = Document(file)
    if text.count("\n") > MOST_LINES:
        raise document.refusal(
            None, _("a file can have at most {number} lines", number=grouped(MOST_LINES))
        )
    # Text that is copied from a web page or a chat can have code fences and non-breaking spaces.
    text = re.sub(r"(?m)^```\w*$", "", text.replace("\xa0", " ").rstrip("\x1a"))
    text = unicodedata.normalize("NFC", text)
    try:
        document.data = _Reader(document, YAML(typ="safe", pure=True).parse(text)).whole()
    except YAMLError as problem:
        raise document.refusal(*_explained(problem, text)) from None
    except Problems:
        raise
    except (AssertionError, ValueError, OverflowError):
        raise document.refusal(
            None, _("it has a YAML version or escape that can't be read")
        ) from None
    return document


class _Representer(RoundTripRepresenter):
    def represent_data(self, data: Any) -> Any:
        """Write a phrase as the text that it is."""
        return super().represent_data(str.__str__(data) if isinstance(data, Phrase) else data)


class _Emitter(RoundTripEmitter):
    def write_double_quoted(self, text: Any, split: Any = True) -> None:
        """Don't fold a text with a backslash or a tab, after which ruamel can add a space."""
        folds_safely = "\\" not in text and text.replace("\n", "").isprintable()
        super().write_double_quoted(text, split and folds_safely)


def write_yaml(data: object) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.Representer, yaml.Emitter = _Representer, _Emitter
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 100
    yaml.dump(data, text)
    return text.getvalue()


class _Reader:
    def __init__(self, document: Document, stream: Iterator[Any]) -> None:
        self.document, self.stream = document, stream
        # What each anchor names, and its size in values, in characters and in depth.
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.values = self.characters = self.deepest = 0

    def whole(self) -> Any:
        found = None
        for event in self.stream:
            if isinstance(event, events.NodeEvent):
                value = self.read(event, ())
                if found and value:
                    raise self.document.refusal(_line(event), _("a second document starts here"))
                found = found or value
        return found

    def read(self, event: Any, path: Path) -> Any:
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                unknown = _(
                    "no &{anchor} comes before this. If it is text, use quotes",
                    anchor=event.anchor[:40],
                )
                raise self.document.refusal(_line(event), unknown)
            value, values, characters, depth = self.anchors[event.anchor]
            self.count(event, values, characters, len(path) + depth)
            return value
        if event.tag:
            raise self.document.refusal(_line(event), _("this file is data, and takes no !tag"))
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = 0
        self.count(event, 1, len(getattr(event, "value", "")), len(path))
        if isinstance(event, events.ScalarEvent):
            # JSON writes an emoji as two escapes, which YAML leaves apart.
            text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            value = text if event.style else Bare(text)
        elif isinstance(event, events.SequenceStartEvent):
            value = self.sequence(path)
        else:
            value = self.mapping(path)
        if event.anchor:
            size = self.values - values, self.characters - characters, self.deepest - len(path)
            self.anchors[event.anchor] = (value, *size)
        self.deepest = max(self.deepest, deepest)
        return value

    def sequence(self, path: Path) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.stream), events.SequenceEndEvent):
            self.document.place((*path, len(items)), _line(event))
            items.append(self.read(event, (*path, len(items))))
        return items

    def mapping(self, path: Path) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        seen: set[str] = set()
        while not isinstance(event := next(self.stream), events.MappingEndEvent):
            key = self.read(event, (*path, "?"))
            if not isinstance(key, str):
                wrong = _("text that starts with {brace} needs quotes", brace="{")
                raise self.document.refusal(_line(event), wrong)
            if folded(key) in seen:
                raise self.document.refusal(
                    _line(event), _("{key} is given twice", key=quoted(key))
                )
            seen.add(folded(key))
            self.document.place((*path, key), _line(event))
            value = self.read(next(self.stream), (*path, key))
            if key == "<<" and isinstance(value, dict):
                merged = value
            else:
                own[key] = value
        return merged | own

    def count(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MOST_DEPTH:
            raise self.document.refusal(
                _line(event), _("this is nested over {number} deep", number=MOST_DEPTH)
            )
        if self.values > MOST_VALUES or self.characters > MOST_CHARACTERS:
            limit = _(
                "a file can hold at most {number} values or 5 MB, counting each *alias in full",
                number=grouped(MOST_VALUES),
            )
            raise self.document.refusal(_line(event), limit)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _explained(error: YAMLError, text: str) -> tuple[int | None, str]:
    if not (mark := getattr(error, "problem_mark", None)):
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        return line, _("there is a control character here, which isn't text")
    problem = str(getattr(error, "problem", ""))
    began = getattr(error, "context_mark", None)
    if "'\\t'" in problem:
        problem = _("YAML is indented with spaces, and this line has a tab")
    elif "mapping values are not allowed" in problem:
        problem = _("check the indentation, and put quotes around text that holds a colon")
    elif began and began.line != mark.line:
        problem = _("{cause}, in what began on line {number}", cause=problem, number=began.line + 1)
    return mark.line + 1, problem
