from pathlib import Path
from textwrap import dedent

import pytest

from derivcli.deck.folders import Deck
from derivcli.deck.library import Library
from derivcli.deck.registry import REGISTRY_FILE, added_decks, registry_text


class OwnDeck:
    """A learner's deck, already added."""

    def __init__(self, folder, home):
        self.folder, self.home, self.name = folder, home, folder.name
        self.header()
        home.mkdir(exist_ok=True)
        added = [*added_decks(home), Deck(self.name, folder)]
        (home / REGISTRY_FILE).write_text(registry_text(added), encoding="utf-8")

    def write(self, file, text):
        path = self.folder / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode("utf-8"))
        return path

    def header(self, rest=""):
        return self.write("deck.yaml", f"name: {self.name}\ntitle: Mine\n{dedent(rest)}")

    def card(self, card_id, rest="", folder="concepts"):
        """`rest` starts on line 4."""
        text = f"id: {card_id}\ntitle: A title\nstatement: A statement.\n{dedent(rest)}"
        return self.write(f"{folder}/{card_id}.yaml", text)

    def library(self):
        return Library(self.home)

    def item(self, card_id):
        return self.library().item(f"{self.name}:{card_id}")

    def ids(self):
        return [at.id for at in self.library().outlines if at.id.startswith(f"{self.name}:")]

    def faults(self):
        return self.shortened(self.library().faults)

    def shortened(self, faults):
        return [
            f"{Path(file).name}:{line}: {message}"
            for file, line, message in faults
            if Path(file).is_relative_to(self.folder)
        ]


@pytest.fixture
def own_deck(tmp_path, home):
    return lambda name: OwnDeck(tmp_path / name, home)


@pytest.fixture
def deck(own_deck):
    return own_deck("mine")
