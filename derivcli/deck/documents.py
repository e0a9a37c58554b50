"""A YAML file as a typed record that remembers its lines.

The nodes are walked beside the record's type, so that every fault in a file is found at once
and a value is text unless its field says otherwise: `no` and `3:00` stay as written.
"""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
import yaml
from msgspec import inspect

from derivcli.deck import syntax
from derivcli.deck.faults import Fault, KeyPath, quoted, suggestion
from derivcli.deck.items import Record

R = TypeVar("R", bound=Record, covariant=True)

# With aliases written out. Each value counts for one character more than it has.
MAX_EXPANDED_SIZE = 2 * syntax.MAX_FILE_BYTES
MAX_FAULTS = 50

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_DURATION = re.compile(r"([0-9]{1,2}):([0-5][0-9])")
_type_info = cache(inspect.type_info)


class Places(NamedTuple):
    file: str
    lines: dict[KeyPath, int]

    def fault(self, path: KeyPath, message: str) -> Fault:
        """A path that the file lacks, such as an inherited key, falls to its nearest parent."""
        while path and path not in self.lines:
            path = path[:-1]
        return Fault(self.file, self.lines.get(path, 1), message)


class Document(NamedTuple, Generic[R]):
    record: R | None  # None if there are faults
    places: Places
    faults: list[Fault]


def read_document(path: Path, record_type: type[R]) -> Document[R]:
    walk = _Walk(Places(str(path), {}))
    try:
        text = syntax.read_text(path)
        walk.source = text.split("\n")
        root = syntax.compose(text)
        walk.places.lines[()] = syntax.line_of(root)
        data = walk.value(root, _type_info(record_type), ())
    except syntax.Unreadable as error:
        walk.faults.append(Fault(str(path), error.line, str(error)))
    record = None if walk.faults else msgspec.convert(data, record_type)
    return Document(record, walk.places, sorted(set(walk.faults)))


class _Walk:
    def __init__(self, places: Places) -> None:
        self.places = places
        self.source: list[str] = []
        self.faults: list[Fault] = []
        self.size = 0

    def report(self, line: int, message: str) -> None:
        if len(self.faults) == MAX_FAULTS:
            raise syntax.Unreadable(f"Stopped reading after {MAX_FAULTS} faults.", line)
        self.faults.append(Fault(self.places.file, line, message))

    def mismatch(self, path: KeyPath, expected: str) -> None:
        keys = [key for key in path if isinstance(key, str)]
        subject = quoted(keys[-1]) if keys else "The file"
        entry = "This entry of " if path and isinstance(path[-1], int) else ""
        self.report(self.places.lines[path], f"{entry}{subject} should be {expected}.")

    def value(self, node: yaml.Node, shape: inspect.Type, path: KeyPath) -> Any:
        self.size += 1 + len(node.value)
        if self.size > MAX_EXPANDED_SIZE:
            message = "With its aliases written out, the file is too large."
            raise syntax.Unreadable(message, self.places.lines[path])
        match shape:
            case inspect.UnionType(types=(present, _)):
                return self.value(node, present, path)
            case inspect.StructType():
                return self.record(node, shape, path)
            case inspect.DictType(value_type=inner):
                entries = self.entries(node, path) or {}
                return {key: self.value(at, inner, (*path, key)) for key, at in entries.items()}
            case inspect.VarTupleType(item_type=inner):
                return self.sequence(node, inner, path)
        text = self.text(node, path)
        return None if text is None else self.scalar(text, shape, path)

    def record(self, node: yaml.Node, shape: inspect.StructType, path: KeyPath) -> Any:
        entries = self.entries(node, path)
        if entries is None:
            return None
        fields = {field.encode_name: field for field in shape.fields}
        data, hints = {}, ""
        for key, child in entries.items():
            if key not in fields:
                hint = suggestion(key, fields.keys() - entries.keys())
                hints += hint
                keys = hint or f" The keys here are {', '.join(fields)}."
                self.report(self.places.lines[*path, key], f"Unknown key {quoted(key)}.{keys}")
            elif fields[key].required or not self.is_blank(child):
                data[key] = self.value(child, fields[key].type, (*path, key))
                if fields[key].required and data[key] in ("", []):
                    self.report(self.places.lines[*path, key], f'"{key}" is empty.')
        for key, field in fields.items():
            if field.required and key not in entries and f" {key}?" not in hints:
                self.report(self.places.lines[path], f'"{key}" is missing.')
        return data

    def is_blank(self, node: yaml.Node) -> bool:
        return (
            isinstance(node, yaml.ScalarNode)
            and not node.value
            and not any(syntax.traps(node, self.source))
        )

    def entries(self, node: yaml.Node, path: KeyPath) -> dict[str, yaml.Node] | None:
        if not isinstance(node, yaml.MappingNode):
            self.mismatch(path, "a set of `key: value` lines")
            return None
        entries: dict[str, yaml.Node] = {}
        for key_node, child in node.value:
            self.size += len(key_node.value)
            key, line = self.text(key_node, path), syntax.line_of(key_node)
            if key in entries:
                first = self.places.lines[*path, key]
                self.report(line, f"Duplicate key {quoted(key)}, first given on line {first}.")
            elif node.flow_style and self.is_blank(child):
                self.split_at_comma(key_node)
            elif key is not None:
                entries[key] = child
                self.places.lines[*path, key] = line
        return entries

    def sequence(self, node: yaml.Node, shape: inspect.Type, path: KeyPath) -> list[Any]:
        listed = isinstance(node, yaml.SequenceNode)
        # One entry needs no list around it: `tools: T1`.
        children = node.value if listed else [] if self.is_blank(node) else [node]
        if getattr(node, "flow_style", False) and (split := next(filter(_is_cut, children), None)):
            self.split_at_comma(split)
        values = []
        for index, child in enumerate(children):
            self.places.lines[*path, index] = syntax.line_of(child)
            values.append(self.value(child, shape, (*path, index)))
        return values

    def split_at_comma(self, piece: yaml.Node) -> None:
        self.report(
            syntax.line_of(piece),
            f"Inside [ ] and {{ }} YAML splits at every comma, leaving {quoted(str(piece.value))} "
            "by itself. Quote the whole value.",
        )

    def text(self, node: yaml.Node, path: KeyPath) -> str | None:
        if not isinstance(node, yaml.ScalarNode):
            self.mismatch(path, "text. Quote it if it starts with a bracket or holds `: `")
            return None
        traps = list(syntax.traps(node, self.source))
        for line, message in traps:
            self.report(line, message)
        return None if traps else unicodedata.normalize("NFC", node.value).strip()

    def scalar(self, text: str, shape: inspect.Type, path: KeyPath) -> Any:
        match shape:
            case inspect.BoolType() if text.lower() not in _TRUTH:
                self.mismatch(path, "true or false")
            case inspect.BoolType():
                return _TRUTH[text.lower()]
            case inspect.LiteralType(values=choices) if text not in choices:
                self.mismatch(path, f"one of {', '.join(map(str, choices))}")
            case inspect.IntType() if path == ("target",):
                duration = _DURATION.fullmatch(text)
                if duration and (seconds := 60 * int(duration[1]) + int(duration[2])):
                    return seconds
                self.mismatch(path, "minutes and seconds, such as 3:00")
            case inspect.IntType():
                if re.fullmatch("[1-9][0-9]{0,8}", text):
                    return int(text)
                self.mismatch(path, "a whole number above 0")
            case _:
                return text
        return None


def _is_cut(node: yaml.Node) -> bool:
    """Whether this is the `Cov(x` of `[Cov(x, y)]`."""
    return (
        isinstance(node, yaml.ScalarNode)
        and not node.style
        and node.value.count("(") > node.value.count(")")
    )
