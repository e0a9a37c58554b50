"""Reading a deck's files: its header, and each card with what it inherits."""

import os
import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from derivcli.deck.documents import Document, Places, read_document
from derivcli.deck.faults import Fault, KeyPath, quoted
from derivcli.deck.folders import HEADER_FILE, Deck
from derivcli.deck.inheritance import completed, extends_faults
from derivcli.deck.items import Concept, DeckHeader, Derivation, Formula, Item, Record, Tool
from derivcli.deck.outline import Kind

R = TypeVar("R", bound=Record)

ITEM_TYPES: dict[Kind, type[Item]] = {
    "tool": Tool,
    "concept": Concept,
    "formula": Formula,
    "derivation": Derivation,
}

# No dot or colon, which join these into `deck:F1.slope`, and nothing that a shell would act on.
NAME = re.compile(r"\w[\w-]{0,63}")


def read_header(deck: Deck) -> Document[DeckHeader]:
    document = _read_inside(deck, HEADER_FILE, DeckHeader)
    if document.record is None:
        return document
    return _judged(document, _name_faults([(("name",), document.record.name)]))


def read_card(deck: Deck, header: DeckHeader, kind: Kind, file: str) -> Document[Item]:
    """The card under the id and links that its file gives, which know nothing of other decks."""
    document: Document[Item] = _read_inside(deck, file, ITEM_TYPES[kind])
    if (item := document.record) is None:
        return document
    faults = [
        *_name_faults([(("id",), item.id)]),
        *_name_faults(_part_names(item)),
        *extends_faults(item, header),
    ]
    return (
        _judged(document, faults) if faults else document._replace(record=completed(item, header))
    )


def escape_fault(deck: Deck, file: str) -> Fault | None:
    # Some installers link every file of a package to their own store.
    if deck.built_in:
        return None
    path = deck.folder / file
    if os.path.realpath(path).startswith(os.path.realpath(deck.folder) + os.sep):
        return None
    return Fault(str(path), 1, "This is a link to somewhere outside the deck, and is not read.")


def _read_inside(deck: Deck, file: str, record_type: type[R]) -> Document[R]:
    if fault := escape_fault(deck, file):
        return Document(None, Places(fault.file, {}), [fault])
    return read_document(deck.folder / file, record_type)


def _judged(document: Document[R], found: Iterable[tuple[KeyPath, str]]) -> Document[R]:
    faults = [document.places.fault(path, message) for path, message in found]
    return Document(None, document.places, faults) if faults else document


def _part_names(item: Item) -> Iterator[tuple[KeyPath, str]]:
    for index, part in enumerate(item.parts if isinstance(item, Formula) else ()):
        yield ("parts", index, "name"), part.name
    for index, problem in enumerate(item.problems):
        if problem.name:
            yield ("problems", index, "name"), problem.name


def _name_faults(names: Iterable[tuple[KeyPath, str]]) -> Iterator[tuple[KeyPath, str]]:
    seen = set()
    for path, name in names:
        if not NAME.fullmatch(name):
            yield path, f"{quoted(name)} should be up to 64 letters, digits, - and _."
        elif name.casefold() in seen:
            yield path, f"The card already has a part or problem named {quoted(name)}."
        seen.add(name.casefold())
