"""Converts a user's data to the types that a schema wants, and reports whatever doesn't fit.

A first pass follows a JSON Schema, forgives letter case and finds unknown words. Pydantic then does
the final validation.
"""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from pydantic import Field, TypeAdapter, ValidationError

from quarterdeck.language import grouped
from quarterdeck.words import N_, _, about, listed, printable, quoted
from .problems import Document, Path, folded, suggestion
from .yaml import Bare

Schema = Mapping[str, Any]
LARGEST_NUMBER, LONGEST_TEXT = 100_000, 20_000
# Words this similar differ by about one letter in six, and are treated as likely typos.
_TYPO_SIMILARITY = 0.87
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[-+]?[0-9]{1,20}(\.[0-9]{1,20})?")
# What a value must be, by the start of the name of Pydantic's error.
_WANTED = {
    "int": N_("this must be a whole number"),
    "float": N_("this must be a number"),
    "bool": N_("this must be yes or no"),
    "string": N_("this must be text. Put quotes around text that holds a colon"),
    **dict.fromkeys(("tuple", "list"), N_("this must be a list")),
    **dict.fromkeys(("dict", "dataclass"), N_("this must be keys with their values")),
}
# Pydantic's other errors. It gives each the values of its placeholders.
_LIMITS = {
    "too_short": N_("there must be at least {min_length}"),
    "too_long": N_("there can be at most {max_length}"),
    "greater_than": N_("it should be greater than {gt}"),
    "greater_than_equal": N_("it should be greater than or equal to {ge}"),
    "less_than": N_("it should be less than {lt}"),
    "less_than_equal": N_("it should be less than or equal to {le}"),
    "multiple_of": N_("it should be a multiple of {multiple_of}"),
    "string_too_short": N_("its length should be at least {min_length}"),
    "string_too_long": N_("it should have at most {max_length} characters"),
    "string_pattern_mismatch": N_("it should match the pattern {pattern}"),
}


def usually(names: Iterable[str]) -> Any:
    """Annotate a pack's text field with its usual values, to fix their case and catch typos."""
    return Field(examples=list(names))


def labelled(labels: Mapping[str, str]) -> Any:
    """Annotate a pack's choice with the words that the homebrew form shows for its values."""
    return Field(json_schema_extra={"labels": {str(value): labels[value] for value in labels}})


def fit(document: Document, schema: Schema, *, wary: bool = False) -> None:
    """Convert a document's data to a schema. If `wary`, report near misses of `usually` values."""
    document.data = _Fitter(document, schema.get("$defs", {}), wary).fit(document.data, schema, ())


def validated(document: Document, adapter: TypeAdapter[Any], data: Any, at: Path) -> Any:
    """Return the data as a typed value, or record any new problems and return None."""
    try:
        return adapter.validate_python(data)
    except ValidationError as invalid:
        errors = [(_data_path(data, error["loc"]), error) for error in invalid.errors()]
    noted = set(document.problems)
    holding = {path[:end] for path, __ in errors for end in range(len(path))}
    for path, error in errors:
        # For a union, report only the errors of the type that the value partly matched.
        is_another_type = error["type"].endswith(("_type", "too_short")) and path in holding
        repeats = any((*at, *path[:end]) in noted for end in range(len(path) + 1))
        if not (is_another_type or repeats):
            document.complain((*at, *path), _in_words(error, (*at, *path)))
    return None


class _Fitter:
    def __init__(self, document: Document, definitions: Schema, wary: bool) -> None:
        self.document, self.definitions, self.wary = document, definitions, wary

    def fit(self, value: Any, schema: Schema, path: Path) -> Any:
        schema = self._branch(value, schema, path)
        if schema.get("type") == "array" and isinstance(value, str):
            value = [value]
        if isinstance(value, dict):
            return self._mapping(value, schema, path)
        if isinstance(value, list):
            items: Schema = schema.get("items") or next(iter(schema.get("prefixItems", ())), {})
            kept = ((n, each) for n, each in enumerate(value) if not _is_blank(each))
            return [self.fit(each, items, (*path, n)) for n, each in kept]
        return self._scalar(value, schema, path) if isinstance(value, str) else value

    def _resolved(self, schema: Schema) -> Schema:
        name = schema.get("$ref", "").rpartition("/")[2]
        return self._resolved(self.definitions[name]) if name else schema

    def _branch(self, value: Any, schema: Schema, path: Path) -> Schema:
        """Return the branch of a union schema that best matches this value."""
        schema = self._resolved(schema)
        if (by := schema.get("discriminator")) and isinstance(value, dict):
            key, shapes = by["propertyName"], by["mapping"]
            tag = str(next((each for name, each in value.items() if folded(name) == key), ""))
            if found := _matching_name(tag, shapes):
                return self._resolved({"$ref": shapes[found]})
            wrong = (
                _("{key} can't be {text}", key=key, text=quoted(tag))
                if tag
                else _("{key} is missing", key=key)
            )
            self.document.complain(path, wrong + suggestion(tag, shapes))
            return {}
        shapes = [self._resolved(each) for each in schema.get("anyOf", ())]
        fitting = sorted(shapes, key=lambda shape: _mismatch_score(value, shape))
        return self._branch(value, fitting[0], path) if fitting else schema

    def _mapping(self, value: dict[str, Any], schema: Schema, path: Path) -> dict[str, Any]:
        fields, fitted = schema.get("properties"), {}
        others = schema.get("additionalProperties")
        for key, each in value.items():
            if fields is None:
                name = self._scalar(key, self._resolved(schema.get("propertyNames", {})), path)
                shape = others if isinstance(others, dict) else {}
                fitted[name] = self.fit(each, shape, (*path, name))
            elif not (name := _matching_name(key, fields)):
                unknown = _("there is no {key} here", key=quoted(key))
                self.document.complain((*path, key), unknown + suggestion(key, fields))
            elif not _is_blank(each):
                fitted[name] = self.fit(each, fields[name], (*path, name))
        return fitted

    def _scalar(self, value: str, schema: Schema, path: Path) -> Any:
        kind, text = schema.get("type"), printable(value).strip()
        key = next((part for part in reversed(path) if isinstance(part, str)), None) or _("this")
        if kind == "null":
            return None
        if kind == "boolean":
            return _TRUTHS.get(text.lower(), text)
        if kind in ("integer", "number") and _NUMBER.fullmatch(text):
            if abs(number := float(text)) > LARGEST_NUMBER:
                wrong = _("{key} can be at most {number}", key=key, number=grouped(LARGEST_NUMBER))
                self.document.complain(path, wrong)
            return int(number) if number.is_integer() else number
        if kind == "integer":
            wrong = _("{key} must be a whole number, not {text}", key=key, text=quoted(text))
            self.document.complain(path, wrong)
        elif kind == "number":
            wrong = _("{key} must be a number, not {text}", key=key, text=quoted(text))
            self.document.complain(path, wrong)
        elif allowed := schema.get("enum"):
            if (found := _matching_name(text, allowed)) is not None:
                return found
            wrong = _("{key} can't be {text}", key=key, text=quoted(text))
            self.document.complain(path, wrong + suggestion(text, allowed))
        elif len(text) > LONGEST_TEXT:
            most = grouped(LONGEST_TEXT)
            wrong = _("{key} can have at most {number} characters", key=key, number=most)
            self.document.complain(path, wrong)
        usual = [*filter(None, [schema.get("const")]), *schema.get("examples", ())]
        if found := _matching_name(text, usual):
            return found
        if (
            self.wary
            and isinstance(value, Bare)
            and (near := get_close_matches(text, usual, 1, _TYPO_SIMILARITY))
        ):
            doubt = _(
                "{text} needs quotes if it is right. Did you mean {name}?",
                text=quoted(text),
                name=quoted(near[0]),
            )
            self.document.complain((*path, text), doubt)
        return text


def _matching_name(word: str, names: Iterable[str]) -> str | None:
    wanted = folded(word)
    return next((name for name in names if folded(name) == wanted), None)


def _is_blank(value: Any) -> bool:
    return isinstance(value, Bare) and not value


def _mismatch_score(value: Any, shape: Schema) -> int:
    """Score how badly a value matches a schema. The best match has the lowest score."""
    kind = shape.get("type", "object")
    if not isinstance(value, str):
        return int(kind != ("array" if isinstance(value, list) else "object"))
    if kind == "null":
        return 0 if isinstance(value, Bare) and value.lower() in ("null", "~") else 9
    if kind in ("integer", "number"):
        return 0 if _NUMBER.fullmatch(value) else 3
    if "enum" in shape or "const" in shape:
        return 0 if _matching_name(value, shape.get("enum") or [shape["const"]]) else 2
    return 1 if kind == "string" else 4


def _data_path(data: Any, location: Path) -> Path:
    """Return Pydantic's error path without the names that it gives to the branches of a union."""
    path: list[str | int] = []
    for part in location:
        inside = dict(enumerate(data)) if isinstance(data, list) else data
        if isinstance(inside, dict) and part in inside:
            path.append(part)
            data = inside[part]
    return tuple(path)


def _in_words(error: Mapping[str, Any], path: Path) -> str:
    if error["type"] == "missing":
        return _("{key} is missing", key=error["loc"][-1])
    text = _what_is_wrong(error)
    return about(path[-1], text) if path and isinstance(path[-1], str) else text


def _what_is_wrong(error: Mapping[str, Any]) -> str:
    kind, __, what = error["type"].partition("_")
    if error["type"] in _LIMITS:
        return _(_LIMITS[error["type"]], **error["ctx"])
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] in ("literal_error", "enum"):
        values = re.split(", | or ", error["ctx"]["expected"])
        return _("it should be {values}", values=listed(values, "or"))
    if kind in _WANTED and what in ("type", "parsing", "from_float"):
        return str(_WANTED[kind])
    return str(error["msg"]).replace("Input should", "it should")
