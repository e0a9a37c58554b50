"""The plan's screen: whether the work fits, what to do if not, and the days ahead."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from derivcli.deck.outline import Outline
from derivcli.study.days import say_count, say_date, say_some, say_when
from derivcli.study.forecast import Outlook
from derivcli.study.queue import Agenda
from derivcli.ui import theme
from derivcli.ui.hanging import Hanging, indented
from derivcli.ui.maths import literal

MOST_ROWS = 32
LAST_ROWS = 4  # kept in view when a long plan is cut short
MOST_IDS = 20
DATE_WIDTH = len("Wed 10 Mar")


def plan_screen(outlook: Outlook, *, width: int, plain: bool) -> Iterator[RenderableType]:
    yield from _heading(outlook)
    yield Text()
    yield from _verdict(outlook)
    yield from _outside_the_scope(outlook)
    yield Text()
    bar_width = 10 if width >= 70 else 5
    yield from _days(outlook, 0 if plain else bar_width)
    yield Text()
    times = "your own" if outlook.own_times else "estimates until you have some of your own"
    yield Text(f"Times are {times}. Misses and skipped days are replanned.", theme.QUIET)
    if any(day.tasks for day in outlook.forecast.days[:1]):
        yield Text.assemble("Start today's work with: ", ("deriv", theme.TITLE))


def _heading(outlook: Outlook) -> Iterator[Text]:
    plan, scope = outlook.plan, outlook.scope
    year = "" if plan.interview.year == outlook.today.year else f" {plan.interview.year}"
    when = say_when(plan.interview, outlook.today)
    yield Text(f"Interview on {say_date(plan.interview)}{year}, {when}", theme.TITLE)
    kinds = Counter(outline.kind for outline in scope.items if outline not in scope.cards)
    others = "".join(f", {say_count(count, kind)}" for kind, count in sorted(kinds.items()))
    yield Text(f"{plan.level.title()} level: {say_count(len(scope.cards), 'card')}{others}.")
    yield Text(f"{outlook.minutes} minutes a day. Cards mastered so far: {outlook.mastered}.")


def _verdict(outlook: Outlook) -> Iterator[RenderableType]:
    forecast, remedies = outlook.forecast, outlook.remedies
    if not forecast.days:
        yield Text("Good luck. For a warm-up: deriv interview", theme.GOOD)
        return
    if remedies is None:
        yield Text.assemble(
            ("It fits. ", f"{theme.TITLE} {theme.GOOD}"),
            "Without misses, every card is mastered, and rehearsed in the last three days.",
        )
        return
    alarm = f"{theme.TITLE} {theme.BAD}"
    if remedies.minutes:
        yield Text(f"It does not fit in {outlook.minutes} minutes a day.", alarm)
        yield _remedy(f"{remedies.minutes} minutes would do it", f"--minutes {remedies.minutes}")
    else:
        yield Text("It does not fit, however long the days.", alarm)
        yield indented(Text("Mastery takes clean runs on two different days."))
    if remedies.level:
        yield _remedy(f"Or drop to {remedies.level} level", f"--level {remedies.level}")
    yield from _what_to_drop(outlook)


def _what_to_drop(outlook: Outlook) -> Iterator[RenderableType]:
    forecast, cards = outlook.forecast, len(outlook.scope.cards)
    if forecast.overruns:
        yield Text("Some items take longer than a whole day's minutes.")
    if not (forecast.unmastered or forecast.unrehearsed or forecast.unseen):
        return
    reached = f"{cards - len(forecast.unmastered)} of {cards}"
    yield Text(f"As it is, and with no misses, you master {reached} cards, and must drop:")
    for label, dropped in (
        ("cards       ", forecast.unmastered),
        ("rehearsals  ", forecast.unrehearsed),
        ("other items ", forecast.unseen),
    ):
        if dropped:
            yield Hanging(Text(f"  {label}"), literal(_ids(dropped)))


def _outside_the_scope(outlook: Outlook) -> Iterator[RenderableType]:
    forecast = outlook.forecast
    higher = [outline for outline in forecast.left_out if outline.kind == "derivation"]
    others = [outline for outline in forecast.left_out if outline.kind != "derivation"]
    for label, outlines in (
        ("Spare minutes also teach", forecast.extras),
        ("Left out, with no minutes to spare", others),
        ("Left out, above this level", higher),
    ):
        if outlines and forecast.days:
            yield literal(f"{label}: {_ids(outlines)}.")
    if others and forecast.days:
        yield literal(f"To take one anyway: deriv learn {others[0].id}", theme.QUIET)


def _remedy(effect: str, option: str) -> RenderableType:
    return indented(Text.assemble(f"{effect}:\n  ", (f"deriv plan {option}", theme.TITLE)))


def _days(outlook: Outlook, bar_width: int) -> Iterator[RenderableType]:
    rows: list[RenderableType] = []
    for busy, run in groupby(outlook.forecast.days, key=lambda day: bool(day.tasks)):
        days = list(run)
        if busy:
            rows += [_busy_day(day, outlook.minutes, bar_width) for day in days]
        else:
            until = f" through {say_date(days[-1].day)}" if len(days) > 1 else ""
            rest = "nothing left" if days[-1].day == outlook.today else f"free{until}"
            rows.append(Text(f"{say_date(days[0].day):{DATE_WIDTH}}  {rest}", theme.QUIET))
    if len(rows) > MOST_ROWS:
        rows[MOST_ROWS - LAST_ROWS : -LAST_ROWS] = [Text("and so on, until", theme.QUIET)]
    yield from rows
    yield Text(f"{say_date(outlook.plan.interview):{DATE_WIDTH}}  interview", theme.TITLE)


def _busy_day(day: Agenda, minutes: int, bar_width: int) -> RenderableType:
    filled = min(bar_width, max(1, round(bar_width * day.minutes / minutes)))
    bar = f"{'■' * filled:·<{bar_width}} " if bar_width else ""
    lead = f"{say_date(day.day):{DATE_WIDTH}}  {bar}{day.minutes:>{len(str(minutes))}} min  "
    reviews = sum(task.reason == "due" for task in day.tasks)
    work = [say_count(reviews, "review")] if reviews else []
    for reason, verb in (("rehearsal", "rehearse"), ("early", "early run"), ("new", "learn")):
        if chosen := [task.outline for task in day.tasks if task.reason == reason]:
            work.append(f"{verb} {_ids(chosen)}")
    return Hanging(Text(lead), literal(", ".join(work)))


def _ids(outlines: Sequence[Outline]) -> str:
    return say_some([outline.id for outline in outlines], MOST_IDS, between=" ")
