"""Records and item states, to and from the rows that hold them."""

import json
from datetime import UTC, date, datetime, timedelta
from typing import Any

from derivcli.study.log import Attempt, OwnSlip, Page, PartOutcome, Record, Retraction, Run
from derivcli.study.protocol import DayBest, ItemState, Tally

# Every table of the log starts with uid, at and instant.
COLUMNS = {
    "attempts": "day, item, result, seconds, mode, peeked, overruled, page, parts",
    "slips": "item, text, attempt",
    "retractions": "target",
}
TABLES = {Attempt: "attempts", OwnSlip: "slips", Retraction: "retractions"}
MICROSECOND = timedelta(microseconds=1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def instant(at: datetime) -> int:
    return (at - _EPOCH) // MICROSECOND


def to_row(record: Record) -> tuple[object, ...]:
    stamp = (record.uid, record.at.isoformat(), instant(record.at))
    if not isinstance(record, Attempt):
        return stamp + record[2:]
    *plain, page, parts = record.run
    nested = (json.dumps(value) if value else None for value in (page, parts))
    return (*stamp, record.day.isoformat(), *plain, *nested)


def to_attempt(row: Any) -> Attempt:
    uid, at, day, item, result, seconds, mode, peeked, overruled, page, parts = row
    outcomes = tuple(PartOutcome(*part) for part in json.loads(parts)) if parts else ()
    run = Run(item, result, seconds, mode, bool(peeked), bool(overruled), _page(page), outcomes)
    return Attempt(uid, datetime.fromisoformat(at), date.fromisoformat(day), run)


def to_slip(row: Any) -> OwnSlip:
    return OwnSlip(row[0], datetime.fromisoformat(row[1]), *row[2:])


def to_retraction(row: Any) -> Retraction:
    return Retraction(row[0], datetime.fromisoformat(row[1]), row[2])


def from_state(state: ItemState) -> str:
    return json.dumps(state._asdict(), default=lambda day: day.isoformat())


def to_state(text: str) -> ItemState:
    fields = json.loads(text)
    for name in ("due", "first_day", "last_day", "missed_on"):
        fields[name] = fields[name] and date.fromisoformat(fields[name])
    for name in ("first_at", "last_at"):
        fields[name] = datetime.fromisoformat(fields[name])
    for name in ("recall", "numeric"):
        fields[name] = Tally(*fields[name])
    fields["fastest_days"] = tuple(
        DayBest(seconds, date.fromisoformat(day)) for seconds, day in fields["fastest_days"]
    )
    return ItemState(**fields)


def _page(text: str | None) -> Page | None:
    if text is None:
        return None
    lines, verdict, first_false, missing = json.loads(text)
    return Page(tuple(lines), verdict, first_false, tuple(missing))
