"""The report's first screen: will I be ready, what do I do next, and the rest at a glance."""

from collections.abc import Iterator, Sequence
from datetime import date

from derivcli.study.days import say_count, say_when
from derivcli.study.progress import Progress
from derivcli.study.prospects import HORIZON_DAYS, PlanVerdict, Readiness
from derivcli.study.standing import Standing
from derivcli.ui.progress.blocks import Cell, Facts, Legend, Marks, Paragraph, Section, Words, said
from derivcli.ui.progress.phrases import accuracy, dated, listed, offer

MOST_MARKS = 40  # any more cannot be read at a glance
_SET_A_DATE = offer("Plan for your date", 'deriv plan --interview "in 3 weeks"')
_MARKS = "● mastered  ◐ 1 tick  ○ begun  ✗ lapsed  · new"


def welcome(progress: Progress) -> Section:
    cards = say_count(sum(level.cards for level in progress.levels), "derivation")
    formulas = say_count(progress.formulas.formulas, "formula")
    return Section(
        "",
        [
            said(f"You have {cards} and {formulas} ahead of you."),
            said(
                "A derivation is mastered by two clean runs on different days: from memory, with "
                "no peek, and under its target time. After your first review, this report tracks "
                "each one, with your times, your weak spots and the work ahead."
            ),
        ],
        wide=True,
    )


def will_i_be_ready(progress: Progress) -> Section:
    ready, today = progress.readiness, progress.today
    if ready.plan:
        day = ready.plan.interview
        when = f"{dated(day, today)}, {say_when(day, today)}"
        lines = [said(f"Interview on {when}, at {ready.plan.level} level.")]
        lines += _with_plan(ready, ready.plan, today)
    else:
        lines = [*_without_plan(ready, today), _SET_A_DATE]
    return Section("Will I be ready?", lines)


def what_next(progress: Progress) -> Section:
    advice = progress.next
    return Section("What next?", [said(advice.reason), offer("Run", advice.command)])


def at_a_glance(progress: Progress, cards: Sequence[Standing]) -> Section:
    levels: list[tuple[str, list[Cell]]] = []
    for level, count, won in progress.levels:
        marked = [card for card in cards if card.level == level] if count <= MOST_MARKS else []
        levels.append((level.title(), [Words(f"{won} of {count} mastered"), Marks(marked)]))
    return Section("At a glance", [Facts([*levels, *_glances(progress)]), Legend(_MARKS)], True)


def recap(progress: Progress) -> list[Paragraph]:
    ready = progress.readiness
    verdict = [_verdict(ready, ready.plan, progress.today)] if ready.plan else []
    return [Paragraph([*verdict, _count(ready)]), offer("Next", progress.next.command)]


def _with_plan(ready: Readiness, plan: PlanVerdict, today: date) -> Iterator[Paragraph]:
    yield Paragraph([_verdict(ready, plan, today), _count(ready)])
    yield from _worries(ready)
    if plan.interview == today:
        return
    pace = _pace(ready)
    if plan.fits:
        yield said(f"{pace} all are mastered and rehearsed in time.")
        return
    if plan.mastered_by_then < ready.cards:
        yield said(f"{pace} you master {plan.mastered_by_then} of them by then.")
    else:
        yield said(f"{pace} you master them all, but other work does not fit.")
    if plan.minutes_needed:
        yield offer("To fit it all", f"deriv plan --minutes {plan.minutes_needed}")
    if plan.level_that_fits:
        yield offer("To aim lower", f"deriv plan --level {plan.level_that_fits}")
    if not (plan.minutes_needed or plan.level_that_fits):
        yield offer("Too few days are left. For what to drop", "deriv plan")


def _without_plan(ready: Readiness, today: date) -> Iterator[Paragraph]:
    yield Paragraph([Words("No interview date is set.", "strong"), _count(ready)])
    yield from _worries(ready)
    if day := ready.all_mastered_on:
        yield said(f"{_pace(ready)} all are mastered by {dated(day, today)}.")
    elif ready.clean_runs_needed:
        yield said(f"{_pace(ready)} mastering them all takes over {HORIZON_DAYS} days.")


def _verdict(ready: Readiness, plan: PlanVerdict, today: date) -> Words:
    if plan.interview == today:
        return Words("Good luck.", "good")
    if plan.mastered_by_then < ready.cards:
        return Words("Not at this pace.", "bad")
    if not plan.fits:
        return Words("Only in part.", "caution")
    if ready.lapsed or ready.over_target:
        return Words("There is time, with work to do.", "caution")
    return Words("On course.", "good")


def _count(ready: Readiness) -> Words:
    cards, runs = say_count(ready.cards, "card"), say_count(ready.clean_runs_needed, "clean run")
    if not ready.clean_runs_needed:
        return Words(f"{ready.mastered} of {cards} mastered.")
    so_far = f"{ready.mastered} of {cards} mastered" if ready.mastered else f"{cards} to master"
    return Words(f"{so_far}, {runs} to go.")


def _pace(ready: Readiness) -> str:
    return f"At {ready.daily_minutes} min a day, if every run is clean,"


def _worries(ready: Readiness) -> Iterator[Paragraph]:
    worries = {"Lapsed": ready.lapsed, "Over the target time": ready.over_target}
    if cells := [Words(f"{name}: {listed(ids)}.", "bad") for name, ids in worries.items() if ids]:
        yield Paragraph(cells)


def _glances(progress: Progress) -> Iterator[tuple[str, list[Cell]]]:
    formulas, streak = progress.formulas, progress.streak
    if formulas.begun:
        count = f"{formulas.mastered} of {formulas.formulas} mastered, {formulas.begun} begun"
        yield "Formulas", [Words(count)]
    for skill, tally in (("Recall", formulas.recall), ("Numeric", formulas.numeric)):
        if tally.tried:
            yield skill, [accuracy(tally)]
    if progress.weakest:
        yield "Weakest", [Words(listed(progress.weakest))]
    longest = f" (longest {streak.longest:,})" if streak.longest > streak.current else ""
    yield "Streak", [Words(say_count(streak.current, "day") + longest)]
