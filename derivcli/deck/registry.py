"""The decks that the learner has added, kept in a small file in the data folder."""

import json
from pathlib import Path

from derivcli.deck.folders import MAIN_DECK, Deck, built_in_deck
from derivcli.errors import DerivError

REGISTRY_FILE = "decks.json"


def decks_in_use(home: Path) -> list[Deck]:
    return [built_in_deck(MAIN_DECK), *added_decks(home)]


def added_decks(home: Path) -> list[Deck]:
    """The file maps each name to its folder, or to null for a built-in deck."""
    path = home / REGISTRY_FILE
    try:
        folders = json.loads(path.read_bytes())
        return [
            built_in_deck(name) if folder is None else Deck(name, Path(folder))
            for name, folder in folders.items()
        ]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise DerivError(
            f"The list of added decks, {path}, cannot be read ({error}). "
            "Mend it, or delete it and add the decks again."
        ) from error


def registry_text(decks: list[Deck]) -> str:
    folders = {deck.name: None if deck.built_in else str(deck.folder) for deck in decks}
    return json.dumps(folders, indent=2) + "\n"
