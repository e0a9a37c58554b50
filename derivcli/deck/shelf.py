"""The decks that there are: which one a learner means, and whether it may join the others."""

import os
from pathlib import Path
from typing import NamedTuple

from derivcli.deck.faults import faults_in
from derivcli.deck.folders import HEADER_FILE, Deck, built_in_decks
from derivcli.deck.linking import link
from derivcli.deck.loading import read_deck, read_header
from derivcli.errors import DerivError


class Summary(NamedTuple):
    name: str
    title: str
    folder: str
    built_in: bool
    in_use: bool
    cards: int
    faults: int


def summaries(in_use: list[Deck]) -> list[Summary]:
    """The decks in use, then the built-in ones that are off."""
    decks = [read_deck(deck) for deck in dict.fromkeys([*in_use, *built_in_decks()])]
    faults = link([read for read in decks if read.deck in in_use]).faults
    return [
        Summary(
            name=read.deck.name,
            title=read.header.record.title if read.header.record else "(unreadable)",
            folder=str(read.deck.folder),
            built_in=read.deck.built_in,
            in_use=read.deck in in_use,
            cards=len(read.cards),
            faults=len(faults_in(read.deck.folder, faults)),
        )
        for read in decks
    ]


def find_deck(text: str, in_use: list[Deck]) -> Deck:
    """By its name, or by its folder. A folder with a deck's name is written ./name."""
    known = [*built_in_decks(), *in_use]
    for deck in known:
        if deck.name.casefold() == text.casefold():
            return deck
    path = Path(os.path.realpath(os.path.expanduser(text)))  # noqa: PTH111 (pathlib's can raise)
    folder = path.parent if path.name == HEADER_FILE else path
    for deck in known:
        if deck.folder.resolve() == folder:
            return deck
    if not os.path.lexists(folder / HEADER_FILE):
        names = ", ".join(dict.fromkeys(deck.name for deck in known))
        raise DerivError(
            f"{text} is neither a folder with a {HEADER_FILE} nor the name of a deck ({names}). "
            "To start one: deriv deck new DIR"
        )
    header = read_header(Deck(folder.name, folder)).record
    return Deck(header.name if header else folder.name, folder)


def joined(added: list[Deck], deck: Deck) -> list[Deck]:
    """The added decks and this one, which replaces a namesake whose folder has gone."""
    if faults := read_header(deck).faults:
        raise DerivError("\n".join(map(str, faults)))
    name = deck.name.casefold()
    for other in (*built_in_decks(), *added):
        is_namesake = other != deck and other.name.casefold() == name
        if is_namesake and (other.folder / HEADER_FILE).exists():
            raise DerivError(
                f"There is already a deck named {other.name}, in {other.folder}. "
                f"Change the name in {deck.folder / HEADER_FILE}."
            )
    return [*(other for other in added if other.name.casefold() != name), deck]
