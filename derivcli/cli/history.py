"""`deriv export history` and `deriv import`."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from derivcli.cli import context
from derivcli.cli.output import Force, say
from derivcli.errors import DerivError
from derivcli.study.days import say_count, say_some

if TYPE_CHECKING:
    from derivcli.store.transfer import HistoryFile
    from derivcli.study.log import Record

_STANDARD_STREAM = Path("-")
_MOST_NAMED = 8


def export_history(
    file: Annotated[Path, typer.Argument(help="Where to write, or - for standard output.")],
    force: Force = False,
) -> None:
    """Write every attempt, page, slip and retraction as JSON lines.

    Example: deriv export history laptop.jsonl
    """
    from derivcli.store.files import refuse_to_overwrite, replacing
    from derivcli.store.transfer import to_lines

    with context.open_learner(context.library()) as learner:
        if file.resolve() == learner.database.path.resolve():
            raise DerivError(f"{file} is the history itself. Choose another name.")
        records = learner.history.records()
    if file == _STANDARD_STREAM:
        sys.stdout.writelines(to_lines(records))
        return
    refuse_to_overwrite(file, force)
    with replacing(file) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as stream:
        stream.writelines(to_lines(records))
    say(f"Wrote {_census(records)} to {file}.")


def import_history(
    file: Annotated[Path, typer.Argument(help="An exported history, or - for standard input.")],
) -> None:
    """Merge an exported history into this one. Doing it twice changes nothing.

    Example: deriv import laptop.jsonl
    """
    from derivcli.store.transfer import merge

    with context.open_learner(context.library()) as learner:
        items = {outline.id for outline in learner.outlines}
        read = _read(file, items)
        new = merge(learner.history, read, learner.now())
        nothing = "There was nothing new to import." if read.records else "The file is empty."
        say(f"Imported {_census(new)}." if new else nothing)
        if already := len(read.records) - len(new):
            say(f"Already here: {say_count(already, 'record')}.")
        if new and (strangers := learner.history.states().keys() - items):
            say(f"In none of your decks, so kept but not scheduled: {_some(strangers)}.")
        if read.unknown_keys:
            say(f"Keys that were not understood, and were left out: {_some(read.unknown_keys)}.")


def _read(file: Path, items: set[str]) -> "HistoryFile":
    from derivcli.store.transfer import read_file

    if file == _STANDARD_STREAM:
        return read_file("standard input", sys.stdin, items)
    try:
        # Bytes that are not UTF-8 get through as surrogates, so that their line can be named.
        with file.open(encoding="utf-8", errors="surrogateescape") as stream:
            return read_file(str(file), stream, items)
    except OSError as error:
        raise DerivError(f"Cannot read {file}: {error.strerror}.") from error


def _census(records: "Sequence[Record]") -> str:
    from derivcli.study.log import Attempt, OwnSlip, Retraction

    counts = Counter(map(type, records))
    nouns = {Attempt: "attempt", OwnSlip: "slip", Retraction: "retraction"}
    present = [say_count(counts[kind], noun) for kind, noun in nouns.items() if counts[kind]]
    return ", ".join(present) or "an empty history"


def _some(names: set[str]) -> str:
    return say_some(sorted(names), _MOST_NAMED)
