"""The catalogue of the decks in use, kept between runs so that a start parses no YAML.

One checksum covers the saved text and the state of the files that it was made from. A cache that
is stale, damaged or half written by another process fails it alike, and is made again.
"""

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from derivcli.deck.faults import Fault
from derivcli.deck.folders import KIND_FOLDERS, Deck, yaml_files
from derivcli.deck.outline import Outline

CACHE_FILE = "outlines.cache"


class Entry(NamedTuple):
    outline: Outline
    deck: str
    file: str  # within the deck's folder


class Catalogue(NamedTuple):
    entries: list[Entry]
    faults: list[Fault]


def fingerprint(decks: list[Deck]) -> int:
    """Changes with any card, and with this package's code, which stands for its version."""
    with os.scandir(Path(__file__).parent) as package:
        states = sorted(_state(entry) for entry in package if entry.name.endswith(".py"))
    for deck in decks:
        for name in ("", *KIND_FOLDERS.values()):
            try:
                states += [repr((deck, name)), *map(_state, yaml_files(deck.folder / name))]
            except OSError as error:
                states.append(str(error))
    return zlib.crc32(ascii(states).encode())


def _state(entry: os.DirEntry[str]) -> str:
    try:
        status = entry.stat()
    except OSError:
        return entry.name
    return f"{entry.name} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def read_cache(home: Path, state: int) -> Catalogue | None:
    try:
        checksum, _, text = (home / CACHE_FILE).read_bytes().partition(b"\n")
    except OSError:
        return None
    if checksum != _checksum(text, state):
        return None
    entries, faults = json.loads(text)
    return Catalogue(
        [Entry(_outline(fields), deck, file) for fields, deck, file in entries],
        [Fault(*fields) for fields in faults],
    )


def write_cache(home: Path, state: int, catalogue: Catalogue) -> None:
    text = json.dumps(catalogue).encode()
    # Without a cache the next start is slower, and nothing worse.
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        (home / CACHE_FILE).write_bytes(_checksum(text, state) + b"\n" + text)


def _checksum(text: bytes, state: int) -> bytes:
    return b"%08x" % zlib.crc32(text, state)


def _outline(fields: list[object]) -> Outline:
    return Outline._make(tuple(field) if isinstance(field, list) else field for field in fields)
