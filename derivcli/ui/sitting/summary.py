"""What is said before and after a sitting: the welcome, what was done, and what comes next."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from derivcli.store.learner import Learner
from derivcli.study.days import say_count, say_date, say_when, whole_minutes
from derivcli.study.log import Attempt
from derivcli.study.queue import Agenda
from derivcli.ui import theme
from derivcli.ui.maths import literal


def welcome(agenda: Agenda) -> list[RenderableType]:
    paragraphs = (
        "You write the formulas and derivations yourself, and deriv checks the mathematics. "
        "Type it your own way: (X'X)^-1 X'y, LaTeX or numpy.",
        "Each item is taught, then tested. It comes back after 1, 3, 7 and 21 days, "
        "or tomorrow if you miss it.",
        f"Today has {_load(agenda)}. Stop whenever you like: each item is saved as you finish it.",
    )
    return [Text(paragraph) for paragraph in paragraphs]


def carried_over(agenda: Agenda) -> list[RenderableType]:
    reviews = say_count(len(agenda.carried), "review")
    words = f"Carried over: {reviews}, about {agenda.carried_minutes} min."
    return [Text(words, style=theme.QUIET)] if agenda.carried else []


def outlook(learner: Learner) -> RenderableType:
    today, tomorrow = learner.agenda(), learner.tomorrow()
    rows = carried_over(today)
    if today.tasks:
        return Group(
            Text(f"Left for today: {_load(today)}. To go on: deriv"),
            *rows,
            _ahead(learner, tomorrow),
        )
    return Group(*rows, _ahead(learner, tomorrow))


def summary(learner: Learner, attempts: Sequence[Attempt], seconds: float) -> RenderableType:
    items = list(dict.fromkeys(attempt.run.item for attempt in attempts))
    missed = [item for item in items if _any(attempts, item, result="miss")]
    passed = [item for item in items if item not in missed and _any(attempts, item, result="pass")]
    rows = [
        Text(
            f"{say_count(len(items), 'item')} in {max(1, whole_minutes(seconds))} min.",
            theme.HEADING,
        )
    ] * bool(items)
    counted = {attempt.run.item for attempt in attempts if attempt.run.mode != "practice"}
    groups = (
        ("Passed", passed, theme.GOOD),
        ("Missed", missed, theme.BAD),
        ("Read, not yet tested", [item for item in items if item not in passed + missed], ""),
        (
            "Mastered",
            [i for i in passed if i in counted and learner.mastery(i).mastered],
            theme.GOOD,
        ),
    )
    rows += [
        Text.assemble((f"{label}: ", style), ", ".join(ids)) for label, ids, style in groups if ids
    ]
    known = {outline.id for outline in learner.outlines}
    rows += [
        literal(f"Your unfinished page is saved. To carry on: deriv drill {draft.item}")
        for draft in learner.history.drafts()[:1]
        if draft.item in known
    ]
    return Group(*rows, outlook(learner))


def _any(attempts: Sequence[Attempt], item: str, *, result: str) -> bool:
    runs = (attempt.run for attempt in attempts if attempt.run.item == item)
    return any(run.result == result and run.mode != "learn" for run in runs)


def _ahead(learner: Learner, tomorrow: Agenda) -> Text:
    if tomorrow.tasks:
        return Text(f"Tomorrow: {_load(tomorrow)}.")
    if upcoming := learner.next_due():
        outline, day = upcoming
        return literal(f"Next: {outline.id}, {say_when(day, learner.today)} ({say_date(day)}).")
    return Text("Your decks have nothing to study.")


def _load(agenda: Agenda) -> str:
    return f"{say_count(len(agenda.tasks), 'item')}, about {agenda.minutes} min"
