"""`deriv plan`."""

from typing import TYPE_CHECKING, Annotated

import typer

from derivcli.cli import context
from derivcli.cli.output import AsJson, print_json, say
from derivcli.cli.schedule import tasks_json
from derivcli.errors import DerivError

if TYPE_CHECKING:
    from derivcli.store.learner import Learner
    from derivcli.study.forecast import Outlook
    from derivcli.study.plan import Plan

_LEVEL_HELP = "core, senior or research (the default). Each takes in those before it."
_HOW_TO_START = 'To make one: deriv plan --interview "in 2 weeks"'


def plan(
    interview: Annotated[
        str | None,
        typer.Option(metavar="DATE", help='Such as 2027-03-15, "15 March" or "in 2 weeks".'),
    ] = None,
    level: Annotated[str | None, context.level_option(_LEVEL_HELP)] = None,
    minutes: Annotated[
        str | None, typer.Option(metavar="N", help="Minutes a day until the interview.")
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="End the plan.")] = False,
    as_json: AsJson = False,
) -> None:
    """Plan the days until an interview, or show the plan.

    Example: deriv plan --interview "15 March" --level senior
    """
    from derivcli.store.settings import clear_plan, save_plan

    changing = (interview, level, minutes) != (None, None, None)
    if clear and changing:
        raise DerivError("--clear ends the plan, so it takes no date, level or minutes.")
    if clear:
        clear_plan(context.home())
    with context.open_learner(context.library()) as learner:
        if changing:
            save_plan(learner.home, _amended(learner, interview, level, minutes))
        outlook = learner.outlook()
        if as_json:
            print_json(outlook and _outlook_json(outlook))
        elif outlook:
            _show(outlook, plain=learner.settings.plain)
        elif clear:
            say("The plan is cleared. Reviews follow the plain protocol, with nothing lost.")
        else:
            say("There is no plan, so reviews follow the plain protocol.")
            say(_HOW_TO_START)


def _amended(
    learner: "Learner", interview: str | None, level: str | None, minutes: str | None
) -> "Plan":
    """What is not given stays as the current plan has it."""
    from derivcli.store.settings import read_setting
    from derivcli.study.dates import read_interview_date
    from derivcli.study.plan import Plan

    current = learner.plan
    if interview is not None:
        day = read_interview_date(interview, learner.today)
        current = current._replace(interview=day) if current else Plan(day)
    if current is None:
        raise DerivError(f"There is no plan to change. {_HOW_TO_START}")
    options = {"level": level, "minutes": minutes}
    given = {name: read_setting(name, text) for name, text in options.items() if text is not None}
    return current._replace(**given)


def _show(outlook: "Outlook", *, plain: bool) -> None:
    from derivcli.ui.plan import plan_screen
    from derivcli.ui.theme import open_console

    console = open_console()
    for block in plan_screen(outlook, width=console.width, plain=plain):
        console.print(block)


def _outlook_json(outlook: "Outlook") -> dict[str, object]:
    forecast, remedies = outlook.forecast, outlook.remedies
    return {
        "today": outlook.today,
        "interview": outlook.plan.interview,
        "level": outlook.plan.level,
        "minutes": outlook.minutes,
        "cards": [card.id for card in outlook.scope.cards],
        "fits": forecast.fits,
        "minutes_needed": remedies and remedies.minutes,
        "level_that_fits": remedies and remedies.level,
        "unmastered": [outline.id for outline in forecast.unmastered],
        "unrehearsed": [outline.id for outline in forecast.unrehearsed],
        "unseen": [outline.id for outline in forecast.unseen],
        "extras": [outline.id for outline in forecast.extras],
        "left_out": [outline.id for outline in forecast.left_out],
        "days": [
            {"day": day.day, "minutes": day.minutes, "items": tasks_json(day)}
            for day in forecast.days
        ],
    }
