"""The log as JSON lines, and the union of such a file with the history."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from typing import Annotated, Any, NamedTuple, TextIO

import msgspec
from msgspec import Meta, Struct

from derivcli.errors import DerivError
from derivcli.notation.printable import printable_json
from derivcli.store.history import History
from derivcli.study.days import study_day
from derivcli.study.log import (
    MAX_SLIP_CHARACTERS,
    Attempt,
    Mode,
    OwnSlip,
    Page,
    PartOutcome,
    Record,
    Result,
    Retraction,
    Run,
    Skill,
)

MAX_LINE_CHARACTERS = 2_000_000
MAX_LINES = 2_000_000
YEARS = range(1970, 3000)
MOST_AHEAD = timedelta(days=1)  # of this machine's clock

Name = Annotated[str, Meta(min_length=1, max_length=200)]

_WORDINGS = {
    "Object missing required field `(.*)`": r'has no "\1"',
    "Invalid (enum )?value": "cannot be",
    "Invalid RFC3339 encoded date": "must be a date like 2027-03-01",
    "Expected `str` of length >= 1": "cannot be empty",
    r"Expected `str` of length <= (\d+)": r"can have at most \1 characters",
    r" \| null|, got `.*`": "",
    "Expected": "must be",
    "`str`": "text in quotes",
    "`(float|int)`": "a number",
    "`bool`": "true or false",
    "`(array|object)`": r"an \1",
    "`date`": "a date in quotes",
}


class _Page(Struct, omit_defaults=True):
    lines: tuple[str, ...]
    verdict: str
    first_false: int | None = None
    missing: tuple[str, ...] = ()


class _Part(Struct):
    part: str  # empty for a question asked aloud
    skill: Skill
    correct: bool


class _Line(Struct, omit_defaults=True, tag_field="type"):
    uid: Name
    at: str


class _Attempt(_Line, tag="attempt"):
    item: Name
    result: Result
    seconds: Annotated[float, Meta(ge=0, le=1e9)] | None
    day: date | None = None
    mode: Mode = "review"
    peeked: bool = False
    overruled: bool = False
    page: _Page | None = None
    parts: tuple[_Part, ...] = ()


class _Slip(_Line, tag="slip"):
    item: Name
    text: Annotated[str, Meta(min_length=1, max_length=MAX_SLIP_CHARACTERS)]
    attempt: Name | None = None


class _Retraction(_Line, tag="retraction"):
    target: Name


_AnyLine = _Attempt | _Slip | _Retraction


class HistoryFile(NamedTuple):
    name: str
    records: dict[int, Record]  # by line number
    unknown_keys: set[str]


def to_lines(records: Iterable[Record]) -> Iterator[str]:
    for record in records:
        yield printable_json(msgspec.json.encode(_to_line(record)).decode("utf-8")) + "\n"


def read_file(name: str, stream: TextIO, items: Iterable[str]) -> HistoryFile:
    """Ids take the letter case of `items`. Any others are kept as they are."""
    spellings = {item.casefold(): item for item in items}
    file = HistoryFile(name, {}, set())
    for number, text in enumerate(iter(lambda: stream.readline(MAX_LINE_CHARACTERS), ""), 1):
        try:
            if len(text) == MAX_LINE_CHARACTERS:
                raise ValueError(f"a line must be under {MAX_LINE_CHARACTERS:,} characters")
            if number > MAX_LINES:
                raise ValueError(f"a file can have at most {MAX_LINES:,} lines")
            # Joining two files that Windows saved leaves a byte-order mark in the middle.
            if text := text.lstrip("\ufeff").strip():
                fields = _fields(text)
                line = msgspec.convert(fields, _AnyLine)
                file.unknown_keys.update(fields.keys() - {"type", *line.__struct_fields__})
                file.records[number] = _to_record(line, spellings)
        except msgspec.ValidationError as error:
            raise _bad_line(name, number, _in_words(error)) from error
        except ValueError as error:
            raise _bad_line(name, number, error) from error
    return file


def _in_words(error: msgspec.ValidationError) -> str:
    fault, _, place = str(error).partition(" - at `$.")
    for pattern, words in _WORDINGS.items():
        fault = re.sub(pattern, words, fault)
    return f'"{place.rstrip("`")}" {fault}' if place else f"the record {fault}"


def _new_records(history: History, file: HistoryFile) -> list[Record]:
    known = {record.uid: record for record in history.records()}
    new = []
    for number, record in file.records.items():
        if record.uid not in known:
            known[record.uid] = record
            new.append(record)
        elif known[record.uid] != record:
            # Keeping either one would make the result depend on the order of imports.
            raise _bad_line(file.name, number, f"uid {record.uid!r} belongs to a different record")
    return new


def _refuse_the_future(history: History, file: HistoryFile, now: datetime) -> None:
    """Such an attempt would outrank all that its item meets until then, unless it is retracted."""
    ahead = {
        number: record
        for number, record in file.records.items()
        if isinstance(record, Attempt) and record.at - now > MOST_AHEAD
    }
    if not ahead:
        return
    known = history.records()
    retracted = {r.target for r in (*known, *file.records.values()) if isinstance(r, Retraction)}
    harmless = retracted | {record.uid for record in known}
    for number, attempt in ahead.items():
        if attempt.uid not in harmless:
            cause = (
                f'"at" is on {attempt.at.date()}, over a day ahead of this clock ({now.date()}); '
                "correct the line or the clock"
            )
            raise _bad_line(file.name, number, cause)


def merge(history: History, file: HistoryFile, now: datetime) -> list[Record]:
    """Adds the records that the history lacks, and returns them."""
    with history.database.transaction():
        _refuse_the_future(history, file, now)
        new = _new_records(history, file)
        if new and history.attempt():
            history.database.back_up("before-import", f"{now:%Y-%m-%dT%H%M%S}")
        history.insert(new)
        history.rebuild()
    return new


def _bad_line(name: str, number: int, cause: object) -> DerivError:
    return DerivError(f"{name}, line {number}: {str(cause)[:300]}. Nothing was imported.")


def _fields(text: str) -> dict[str, Any]:
    try:
        fields = msgspec.json.decode(text.encode("utf-8"), type=dict)
    except UnicodeError as error:
        raise ValueError("this is not UTF-8 text; save the file as UTF-8") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"expected one whole JSON object on the line ({error})") from error
    return {"type": "attempt"} | fields


def _to_line(record: Record) -> _AnyLine:
    uid, at = record.uid, record.at.isoformat()
    if isinstance(record, OwnSlip):
        return _Slip(uid, at, record.item, record.text, record.attempt)
    if isinstance(record, Retraction):
        return _Retraction(uid, at, record.target)
    run = record.run
    nested: dict[str, Any] = {
        "page": run.page and _Page(*run.page),
        "parts": tuple(_Part(*part) for part in run.parts),
    }
    return _Attempt(uid, at, day=record.day, **(run._asdict() | nested))


def _to_record(line: _AnyLine, spellings: dict[str, str]) -> Record:
    at = _moment(line.at)
    if isinstance(line, _Retraction):
        return Retraction(line.uid, at, line.target)
    item = spellings.get(line.item.strip().casefold(), line.item)
    if isinstance(line, _Slip):
        return OwnSlip(line.uid, at, item, line.text, line.attempt)
    if line.day and abs((line.day - at.date()).days) > 2:
        raise ValueError(f'"day" is {line.day}, but "at" is on {at.date()}')
    page = Page(*msgspec.structs.astuple(line.page)) if line.page else None
    parts = tuple(PartOutcome(*msgspec.structs.astuple(part)) for part in line.parts)
    run = Run(item, line.result, line.seconds, line.mode, line.peeked, line.overruled, page, parts)
    return Attempt(line.uid, at, line.day or study_day(at), run)


def _moment(text: str) -> datetime:
    try:
        at = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        at = None
    if at is None or at.tzinfo is None or at.year not in YEARS:
        raise ValueError(
            f'"at" needs a time with its offset, like 2027-03-01T09:00:00+01:00, not {text!r}'
        )
    return at
