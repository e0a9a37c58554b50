"""Simulated learners under the plan and under the plain protocol, on the same minutes.

Run: python tests/benchmarks/plan_simulation.py [--learners N] [--minutes N]

A learner misses a fixed share of attempts, whatever the gap, and skips 15% of days. An attempt
takes 60% to 105% of the rule-of-thumb time, so about one pass in nine is over the target. A new
card is a lesson and then a blank page, and a miss is asked again at the end of the sitting. Nothing
runs past the day's minutes. Both schedules meet the same skipped days, and the same luck on a
given item and day.
"""

import argparse
import random
import statistics
import tempfile
from datetime import UTC, date, datetime, time, timedelta
from itertools import product
from pathlib import Path
from typing import NamedTuple

from derivcli.deck.library import Library
from derivcli.study.days import days_after
from derivcli.study.estimates import READING, TEACHING, rule_of_thumb
from derivcli.study.log import Attempt, Run
from derivcli.study.plan import LEVELS, Plan, planned_agenda, rehearsed, scope_of
from derivcli.study.protocol import advance, mastery
from derivcli.study.queue import plain_agenda

START = date(2027, 3, 1)
SKIPPED = 0.15


class Setting(NamedTuple):
    level: str
    days: int
    miss_rate: float
    minutes: int = 30
    skip_rate: float = SKIPPED


class Score(NamedTuple):
    mastered: float  # at some time before the interview
    still_mastered: float  # on the day
    rehearsed: float
    minutes_a_day: float


def sit(agenda, states, setting, seed):
    """Does one day's tasks, and returns the seconds that they took."""
    at = start = datetime.combine(agenda.day, time(9), UTC)
    waiting = [(task.outline, task.reason) for task in agenda.tasks]
    for outline, reason in waiting:
        luck = random.Random(f"{seed} {agenda.day} {outline.id} {reason == 'again'}")
        missed = luck.random() < setting.miss_rate
        seconds = luck.uniform(0.6, 1.05) * rule_of_thumb(outline)
        lesson = TEACHING[outline.kind] if reason == "new" else 0
        taken = timedelta(seconds=lesson + seconds + READING[outline.kind])
        if at + taken > start + timedelta(minutes=setting.minutes):
            continue
        at += taken
        run = Run(outline.id, "miss" if missed else "pass", seconds)
        states[outline.id] = advance(states.get(outline.id), Attempt("", at, agenda.day, run))
        if missed and reason != "again":
            waiting.append((outline, "again"))
    return (at - start).total_seconds()


def mastered(cards, states):
    return {card.id for card in cards if mastery(states.get(card.id), card.target_seconds).mastered}


def simulate(outlines, setting, seed, *, planned):
    plan = Plan(days_after(START, setting.days), setting.level)
    cards = scope_of(outlines, setting.level).cards
    skips, states, seconds, reached = random.Random(seed), {}, [], set()
    for day in (days_after(START, n) for n in range(setting.days)):
        if skips.random() < setting.skip_rate:
            continue
        if planned:
            agenda = planned_agenda(outlines, states, day, setting.minutes, plan)
        else:
            agenda = plain_agenda(outlines, states, day, setting.minutes)
        seconds.append(sit(agenda, states, setting, seed))
        reached |= mastered(cards, states)
    return Score(
        len(reached),
        len(mastered(cards, states)),
        sum(rehearsed(states.get(card.id), plan) for card in cards),
        statistics.fmean(seconds or [0]) / 60,
    )


def average(outlines, setting, seeds, *, planned):
    scores = [simulate(outlines, setting, seed, planned=planned) for seed in seeds]
    return Score(*map(statistics.fmean, zip(*scores, strict=True)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--learners", type=int, default=100)
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.learners)
    with tempfile.TemporaryDirectory() as home:
        outlines = Library(Path(home)).outlines
    print("Each pair is plan / plain.\n")
    print("| Level (cards) | Days | Misses | Mastered | Still, on the day | Rehearsed | Minutes |")
    print("|---|---|---|---|---|---|---|")
    for level, days, miss_rate in product(LEVELS, (7, 14, 28), (0, 0.15, 0.3)):
        setting = Setting(level, days, miss_rate, options.minutes)
        scores = [average(outlines, setting, seeds, planned=planned) for planned in (True, False)]
        pairs = " | ".join(f"{a:.2f} / {b:.2f}" for a, b in zip(*scores, strict=True))
        cards = len(scope_of(outlines, level).cards)
        print(f"| {level} ({cards}) | {days} | {miss_rate:.0%} | {pairs} |")


if __name__ == "__main__":
    main()
