"""Will the learner be ready? Counts and dates, for someone who misses nothing from now on."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from derivcli.deck.outline import Outline
from derivcli.study.days import days_after, whole_minutes
from derivcli.study.estimates import Estimates
from derivcli.study.forecast import Outlook, imagine_pass
from derivcli.study.protocol import RUNS_TO_MASTER, States, mastery
from derivcli.study.queue import plain_agenda
from derivcli.study.standing import Standing, over_target

LOAD_DAYS = 21
HORIZON_DAYS = 120


class DayMinutes(NamedTuple):
    day: date
    minutes: int


class PlanVerdict(NamedTuple):
    interview: date
    level: str
    fits: bool
    mastered_by_then: int
    minutes_needed: int | None
    level_that_fits: str | None


class Readiness(NamedTuple):
    """Of the derivations in the plan's scope, or of all of them."""

    cards: int
    mastered: int
    clean_runs_needed: int
    lapsed: list[str]
    over_target: list[str]
    daily_minutes: int
    plan: PlanVerdict | None
    all_mastered_on: date | None  # only with no plan, and within the horizon


def readiness(
    cards: Sequence[Standing], minutes: int, outlook: Outlook | None, finish: date | None
) -> Readiness:
    return Readiness(
        cards=len(cards),
        mastered=sum(card.mastered for card in cards),
        clean_runs_needed=sum(RUNS_TO_MASTER - card.ticks for card in cards),
        lapsed=[card.id for card in cards if card.status == "lapsed"],
        over_target=[c.id for c in cards if over_target(c.latest_seconds, c.target_seconds)],
        daily_minutes=minutes,
        plan=outlook and _verdict(outlook),
        all_mastered_on=finish,
    )


def all_mastered_on(
    outlines: Sequence[Outline], states: States, today: date, minutes: int
) -> date | None:
    """By the plain protocol. None if they already are, or if it is past the horizon."""
    future = dict(states)
    left = _unmastered([outline for outline in outlines if outline.kind == "derivation"], future)
    for day in _days(today, HORIZON_DAYS if left else 0):
        for outline, _, _ in plain_agenda(outlines, future, day, minutes).tasks:
            before = future.get(outline.id)
            future[outline.id] = imagine_pass(before, day, lesson=before is None)
        if not (left := _unmastered(left, future)):
            return day
    return None


def review_load(outlines: Sequence[Outline], states: States, today: date) -> list[DayMinutes]:
    """Of the items begun so far, each passed on the day it is due. The overdue count today."""
    estimates = Estimates(outlines, states, today)
    seconds = dict.fromkeys(_days(today, LOAD_DAYS), 0.0)
    for outline in outlines:
        state = states.get(outline.id)
        while state and (day := max(state.due, today)) in seconds:
            seconds[day] += estimates.review(outline)
            state = imagine_pass(state, day)
    return [DayMinutes(day, whole_minutes(total)) for day, total in seconds.items()]


def _verdict(outlook: Outlook) -> PlanVerdict:
    remedies = outlook.remedies
    return PlanVerdict(
        outlook.plan.interview,
        outlook.plan.level,
        outlook.forecast.fits,
        mastered_by_then=len(outlook.scope.cards) - len(outlook.forecast.unmastered),
        minutes_needed=remedies.minutes if remedies else None,
        level_that_fits=remedies.level if remedies else None,
    )


def _unmastered(cards: list[Outline], states: States) -> list[Outline]:
    return [c for c in cards if not mastery(states.get(c.id), c.target_seconds).mastered]


def _days(first: date, count: int) -> list[date]:
    return [days_after(first, days) for days in range(count)]
