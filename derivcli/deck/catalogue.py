"""Whole decks, read and linked together in teaching order.

A card that cannot be read is left out. A link that leads nowhere, or closes a circle of
prerequisites, is dropped from its card. Both are faults, and neither holds up the other cards.
"""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from derivcli.deck.cache import Catalogue, Entry
from derivcli.deck.documents import Document, Places
from derivcli.deck.faults import Fault, quoted, suggestion
from derivcli.deck.folders import KIND_FOLDERS, Deck, yaml_files
from derivcli.deck.inheritance import extends_faults
from derivcli.deck.items import DeckHeader, Derivation, Formula, Item
from derivcli.deck.loading import escape_fault, read_card, read_header
from derivcli.deck.outline import Kind, Outline

MAX_CARDS = 5000

# Each field of links, and the kind of item that it must name.
_LINKS: dict[str, Kind | None] = {"prerequisites": None, "tools": "tool", "proved_by": "derivation"}


class CardFile(NamedTuple):
    deck: Deck
    kind: Kind
    file: str
    item: Item
    places: Places

    @property
    def id(self) -> str:
        return self.deck.qualified(self.item.id)


class DeckFiles(NamedTuple):
    deck: Deck
    header: Document[DeckHeader]
    cards: list[CardFile]
    faults: list[Fault]


def read_deck(deck: Deck) -> DeckFiles:
    header = read_header(deck)
    if header.record is None:
        return DeckFiles(deck, header, [], header.faults)
    faults = [header.places.fault(*found) for found in extends_faults(header.record, header.record)]
    cards: dict[str, CardFile] = {}
    for kind, file in _card_files(deck, faults):
        item, places, card_faults = read_card(deck, header.record, kind, file)
        faults += card_faults
        if item and (first := cards.get(item.id.casefold())):
            faults.append(places.fault(("id",), f"Duplicate id: {first.file} is also {item.id}."))
        elif item:
            cards[item.id.casefold()] = CardFile(deck, kind, file, item, places)
    return DeckFiles(deck, header, _in_teaching_order(cards, header.record), faults)


def _card_files(deck: Deck, faults: list[Fault]) -> list[tuple[Kind, str]]:
    files: list[tuple[Kind, str]] = []
    for kind, name in KIND_FOLDERS.items():
        if fault := escape_fault(deck, name):
            faults.append(fault)
            continue
        try:
            files += [(kind, f"{name}/{entry.name}") for entry in yaml_files(deck.folder / name)]
        except OSError as error:
            message = f"The folder cannot be read: {error.strerror}."
            faults.append(Fault(str(deck.folder / name), 1, message))
    if len(files) > MAX_CARDS:
        faults.append(Fault(str(deck.folder), 1, f"A deck may hold up to {MAX_CARDS} cards."))
        return []
    return files


def _in_teaching_order(cards: dict[str, CardFile], header: DeckHeader) -> list[CardFile]:
    def numerically(key: str) -> list[str | int]:
        return [int(run) if at % 2 else run for at, run in enumerate(re.split("([0-9]+)", key))]

    keys = [*(card_id.casefold() for card_id in header.order), *sorted(cards, key=numerically)]
    return [cards[key] for key in dict.fromkeys(keys) if key in cards]


def link(decks: list[DeckFiles]) -> Catalogue:
    faults = [fault for deck in decks for fault in deck.faults]
    cards: dict[str, CardFile] = {}
    for card in (card for deck in decks for card in deck.cards):
        if (first := cards.setdefault(card.id.casefold(), card)) is not card:
            message = f"Duplicate id: the {first.deck.name} deck also has {card.id}."
            faults.append(card.places.fault(("id",), message))
    outlines = {card.id: _outline(card, cards, faults) for card in cards.values()}
    for card_id, message in _break_circles(outlines):
        faults.append(cards[card_id.casefold()].places.fault(("prerequisites",), message))
    entries = [Entry(outlines[card.id], card.deck.name, card.file) for card in cards.values()]
    return Catalogue(entries, sorted(faults))


def _outline(card: CardFile, cards: dict[str, CardFile], faults: list[Fault]) -> Outline:
    item = card.item
    links = {field: tuple(dict.fromkeys(_links(card, field, cards, faults))) for field in _LINKS}
    return Outline(
        id=card.id,
        kind=card.kind,
        title=" ".join(item.title.split()),
        level=item.level if isinstance(item, Derivation) else None,
        target_seconds=item.target_seconds if isinstance(item, Derivation) else None,
        parts=tuple(part.name for part in item.parts) if isinstance(item, Formula) else (),
        **links,
    )


def _links(
    card: CardFile, field: str, cards: dict[str, CardFile], faults: list[Fault]
) -> Iterator[str]:
    """A bare id means the deck's own card if it has one, and otherwise a built-in one."""
    for index, text in enumerate(getattr(card.item, field, ())):
        spellings = (card.deck.qualified(text).casefold(), text.casefold())
        built_in = cards.get(text.casefold().partition(":")[2])
        if built_in and text.casefold().startswith(f"{built_in.deck.name}:"):
            spellings = (built_in.id.casefold(),) * 2
        target = cards.get(spellings[0]) or cards.get(spellings[1])
        if target is None:
            hint = suggestion(text, (other.item.id for other in cards.values()))
            message = f"No readable card has the id {quoted(text)}.{hint}"
        elif _LINKS[field] not in (None, target.kind):
            message = f"{target.id} is a {target.kind}, not a {_LINKS[field]}."
        else:
            yield target.id
            continue
        faults.append(card.places.fault((field, index), message))


def _break_circles(outlines: dict[str, Outline]) -> Iterator[tuple[str, str]]:
    while True:
        try:
            TopologicalSorter({key: at.prerequisites for key, at in outlines.items()}).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
        first = outlines[circle[0]]
        kept = tuple(other for other in first.prerequisites if other != circle[1])
        outlines[first.id] = first._replace(prerequisites=kept)
        yield first.id, f"The prerequisites form a circle: {' needs '.join(circle)}."
