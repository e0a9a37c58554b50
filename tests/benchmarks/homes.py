"""The learners whose commands are timed: new or of long standing, with few items or many."""

import random
import re
import shutil
from datetime import datetime, timedelta
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from processes import deriv, write_lines

from derivcli.deck.folders import HEADER_FILE, MAIN_DECK, built_in_deck
from derivcli.deck.library import Library

ATTEMPTS = 100_000
ITEMS = 600


class Home(NamedTuple):
    folder: Path
    deck: Path | None  # the added deck that brings it to ITEMS
    history: Path | None  # the file of ATTEMPTS that it imported
    import_ms: float | None = None

    @property
    def label(self):
        return f"{f'{ITEMS} items' if self.deck else 'Built in'}, {self.age}"

    @property
    def age(self):
        return f"{ATTEMPTS:,} attempts" if self.history else "new history"

    def copy(self):
        """For whatever would change it. Each copy takes the place of the last."""
        copy = self.folder.with_name("copy")
        shutil.rmtree(copy, ignore_errors=True)
        return shutil.copytree(self.folder, copy)


def make_homes(scratch):
    """In pairs: a new history, then a long one with the same decks."""
    homes = []
    for name, deck in (("small", None), ("large", _write_deck(scratch / "deck"))):
        new = scratch / f"{name}-new"
        new.mkdir()
        if deck:
            deriv(new, "deck", "add", deck)
        items = [outline.id for outline in Library(new).outlines]
        assert len(items) == ITEMS or not deck, f"Only {len(items)} items could be loaded."
        history = write_lines(scratch / f"{name}.jsonl", _attempts(items))
        old = shutil.copytree(new, scratch / f"{name}-old")
        taken, _ = deriv(old, "import", history)
        homes += [Home(new, deck, None), Home(old, deck, history, taken)]
    return homes


def _write_deck(folder):
    """The built-in cards over and over under new ids, so that each is of a real size."""
    source = built_in_deck(MAIN_DECK).folder
    cards = sorted(source.glob("*/*.yaml"))
    copies = ((card, number) for number in count() for card in cards)
    for card, number in islice(copies, ITEMS - len(cards)):
        text = re.sub(r"(?m)^id: \w+", rf"\g<0>x{number}", card.read_text(encoding="utf-8"))
        file = folder / card.parent.name / f"{card.stem}-{number}.yaml"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    header = (source / HEADER_FILE).read_text(encoding="utf-8")
    header = re.sub(r"(?m)^order: \[[^]]*\]", "", header).replace(MAIN_DECK, "large", 1)
    (folder / HEADER_FILE).write_text(header, encoding="utf-8")
    return folder


def _attempts(items):
    """Fifty a day, ending yesterday."""
    luck, end = random.Random(0), datetime.now().astimezone() - timedelta(days=1)
    for number in range(ATTEMPTS):
        yield {
            "uid": f"{luck.getrandbits(128):032x}",
            "item": luck.choice(items),
            "at": (end - timedelta(days=(ATTEMPTS - number) / 50)).isoformat(),
            "result": "miss" if luck.random() < 0.15 else "pass",
            "seconds": round(luck.uniform(20, 300), 1),
        }
