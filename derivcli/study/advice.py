"""The one thing to do next."""

import shlex
from collections.abc import Sequence
from typing import NamedTuple

from derivcli.deck.outline import Outline
from derivcli.study.days import say_count
from derivcli.study.priorities import needing_clean_runs, weak_items
from derivcli.study.protocol import States, can_run_clean, mastery
from derivcli.study.queue import Agenda


class Advice(NamedTuple):
    command: str
    reason: str


def next_action(
    scope: Sequence[Outline], states: States, agenda: Agenda, *, interview_today: bool
) -> Advice:
    """`scope` is the plan's items, or all of them."""
    if interview_today:
        return Advice("deriv interview", "A mock round, to warm up.")
    if agenda.tasks:
        items = say_count(len(agenda.tasks), "item")
        return Advice("deriv", f"{items} to do today, about {agenda.minutes} min.")
    extra = _extra_work(scope, states, agenda)
    return extra._replace(reason=f"{agenda.say_why_empty()} {extra.reason}")


def _extra_work(scope: Sequence[Outline], states: States, agenda: Agenda) -> Advice:
    cards = needing_clean_runs(scope, states, agenda.day)
    earned = {card: mastery(states.get(card.id), card.target_seconds) for card in cards}
    for card in cards:
        if card.id in states and can_run_clean(states[card.id], card.target_seconds, agenda.day):
            gain = "master it" if earned[card].runs_needed == 1 else "earn its first tick"
            return Advice(_on("drill", card), f"A clean run of {card.id} would {gain}.")
    if weak := weak_items(scope, states):
        return Advice(_on("practice", weak[0]), f"{weak[0].id} is your weakest item.")
    if cards and all(each.mastered for each in earned.values()):
        return Advice("deriv interview", "Every card is mastered, so try a mock round.")
    return Advice("deriv practice", "Practice leaves the schedule as it is.")


def _on(command: str, outline: Outline) -> str:
    return shlex.join(["deriv", command, outline.id])
