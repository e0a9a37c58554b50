"""The days ahead, found by running the real agenda for a learner who misses nothing."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from derivcli.deck.outline import Outline
from derivcli.study.days import days_after
from derivcli.study.estimates import Estimates
from derivcli.study.log import Attempt, Run
from derivcli.study.plan import (
    LEVELS,
    REHEARSAL_DAYS,
    Plan,
    Scope,
    planned_agenda,
    rehearsed,
    scope_of,
)
from derivcli.study.protocol import RUNS_TO_MASTER, ItemState, States, advance, mastery
from derivcli.study.queue import Agenda

MOST_MINUTES = 12 * 60  # a day, beyond which more is no remedy
MINUTES_STEP = 5


class Forecast(NamedTuple):
    days: tuple[Agenda, ...]  # from today to the eve of the interview
    unmastered: tuple[Outline, ...]
    unrehearsed: tuple[Outline, ...]  # of the cards that are mastered
    unseen: tuple[Outline, ...]  # formulas, tools and concepts
    overruns: bool  # some task is longer than a whole day's minutes
    extras: tuple[Outline, ...]  # outside the scope, and taught in spare minutes
    left_out: tuple[Outline, ...]  # outside the scope, and never begun

    @property
    def fits(self) -> bool:
        return not (self.unmastered or self.unrehearsed or self.unseen or self.overruns)


class Remedies(NamedTuple):
    minutes: int | None  # None: there are too few days, however long they are
    level: str | None  # the highest lower level that fits as it is


class Outlook(NamedTuple):
    """All that there is to say about a plan today."""

    today: date
    plan: Plan
    minutes: int
    scope: Scope
    mastered: int  # cards in scope, so far
    own_times: bool  # whether the estimates have any to go on
    forecast: Forecast
    remedies: Remedies | None  # None if it fits


def outlook(
    outlines: Sequence[Outline], states: States, today: date, minutes: int, plan: Plan
) -> Outlook:
    scope = scope_of(outlines, plan.level)
    ahead = forecast(outlines, states, today, minutes, plan)
    remedies = None if ahead.fits else _remedies(outlines, states, today, minutes, plan)
    own_times = any(state.pace for state in states.values())
    mastered = len(_mastered(scope.cards, states))
    return Outlook(today, plan, minutes, scope, mastered, own_times, ahead, remedies)


def forecast(
    outlines: Sequence[Outline], states: States, today: date, minutes: int, plan: Plan
) -> Forecast:
    future = dict(states)
    days = tuple(_live_through(outlines, future, today, minutes, plan))
    scope = scope_of(outlines, plan.level)
    mastered = _mastered(scope.cards, future)
    return Forecast(
        days,
        unmastered=tuple(card for card in scope.cards if card not in mastered),
        unrehearsed=tuple(card for card in mastered if not rehearsed(future[card.id], plan)),
        unseen=tuple(o for o in scope.items if o.id not in future and o not in scope.cards),
        overruns=any(day.minutes > minutes for day in days),
        extras=tuple(o for o in scope.rest if o.id in future and o.id not in states),
        left_out=tuple(o for o in scope.rest if o.id not in future),
    )


def _remedies(
    outlines: Sequence[Outline], states: States, today: date, minutes: int, plan: Plan
) -> Remedies:
    def fits(daily: int, level: str = plan.level) -> bool:
        trial = plan._replace(level=level)
        may_fit = daily >= _rehearsal_minutes(outlines, states, today, trial)
        return may_fit and forecast(outlines, states, today, daily, trial).fits

    more = range(minutes + MINUTES_STEP - minutes % MINUTES_STEP, MOST_MINUTES + 1, MINUTES_STEP)
    # With a far date, which is slow to forecast, what the rehearsals need is usually enough.
    enough = bisect_left(more, _rehearsal_minutes(outlines, states, today, plan))
    if enough < len(more) and not fits(more[enough]):
        enough = bisect_left(more, True, enough + 1, key=fits)
    lower = reversed(LEVELS[: LEVELS.index(plan.level)])
    return Remedies(
        minutes=more[enough] if enough < len(more) else None,
        level=next((level for level in lower if fits(minutes, level)), None),
    )


def _rehearsal_minutes(
    outlines: Sequence[Outline], states: States, today: date, plan: Plan
) -> float:
    """A day, for the rehearsals alone. No fewer can fit."""
    estimates = Estimates(outlines, states, max(today, plan.rehearsals_begin))
    cards = scope_of(outlines, plan.level).cards
    left = (card for card in cards if not rehearsed(states.get(card.id), plan))
    return sum(map(estimates.review, left)) / 60 / REHEARSAL_DAYS


def _mastered(cards: list[Outline], states: States) -> list[Outline]:
    return [card for card in cards if mastery(states.get(card.id), card.target_seconds).mastered]


def _live_through(
    outlines: Sequence[Outline], states: dict[str, ItemState], today: date, minutes: int, plan: Plan
) -> Iterator[Agenda]:
    scope = scope_of(outlines, plan.level)
    for days in range((plan.interview - today).days):
        agenda = planned_agenda(outlines, states, days_after(today, days), minutes, plan, scope)
        for position, task in enumerate(agenda.tasks):
            # A card's first day is not counted on for a clean run, unless there is no other way.
            lesson = task.reason == "new" and (plan.interview - agenda.day).days > RUNS_TO_MASTER
            before = states.get(task.outline.id)
            states[task.outline.id] = imagine_pass(before, agenda.day, position, lesson=lesson)
        yield agenda


def imagine_pass(
    state: ItemState | None, day: date, position: int = 0, *, lesson: bool = False
) -> ItemState:
    """It takes no time, so it is under any target and says nothing of the learner's pace."""
    at = datetime.combine(day, time(), UTC) + timedelta(2, position)  # after any real attempt
    run = Run("", "pass", 0.0, "learn" if lesson else "review")
    after = advance(state, Attempt("", at, day, run))
    assert after is not None  # only practice leaves an item new
    return after
