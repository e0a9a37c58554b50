"""A few rotating copies of the database, in backups/ beside it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from derivcli.store.files import make_folder, replacing

KEPT = 3  # of each kind, so that daily copies never push out the one made before a migration


def folder(database: Path) -> Path:
    return database.parent / "backups"


def backup_path(database: Path, kind: str, label: str) -> Path:
    """Labels of one kind must sort by age."""
    return folder(database) / f"{kind}-{label}.db"


def copies(database: Path) -> list[Path]:
    return list(folder(database).glob("*.db"))


def set_aside(database: Path) -> None:
    """Before a fresh start, whose own copies would push out those of the history before it."""
    if earlier := copies(database):
        number = len(list(folder(database).glob("earlier-*"))) + 1
        make_folder(shelf := folder(database) / f"earlier-{number}")
        for copy in earlier:
            with suppress(FileNotFoundError):  # another terminal got here first
                copy.rename(shelf / copy.name)


def back_up(database: Path, kind: str, label: str) -> None:
    copy = backup_path(database, kind, label)
    make_folder(copy.parent)
    with (
        replacing(copy) as scratch,
        closing(sqlite3.connect(database, timeout=30)) as source,
        closing(sqlite3.connect(scratch)) as target,
    ):
        source.backup(target)
    older = sorted(set(copy.parent.glob(f"{kind}-*.db")) - {copy}, reverse=True)
    for stale in older[KEPT - 1 :]:
        stale.unlink(missing_ok=True)
