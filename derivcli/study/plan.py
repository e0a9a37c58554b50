"""A day's agenda when there is an interview to be ready for.

Nothing is planned ahead and stored. Each day is worked out from the log, so a miss or a skipped
day needs no repair. The protocol's due dates never change: the plan only asks for early runs.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from derivcli.deck.outline import Outline
from derivcli.study.days import days_after
from derivcli.study.estimates import Estimates
from derivcli.study.priorities import WEAK
from derivcli.study.protocol import RUNS_TO_MASTER, ItemState, States, mastery
from derivcli.study.queue import Agenda, Budget, Reason, Task, due_tasks, introductions

LEVELS = ("core", "senior", "research")
REHEARSAL_DAYS = 3
SETTLING_DAYS = 4  # before the rehearsals: what the protocol's first two gaps need
USABLE = 0.9  # of the minutes ahead, since tasks never fill a day exactly
COMFORTABLE = 0.7  # of the room; with more new work than this, the cards go first


class Plan(NamedTuple):
    interview: date
    level: str = LEVELS[-1]
    minutes: int | None = None  # None: the `minutes` setting

    @property
    def rehearsals_begin(self) -> date:
        return days_after(self.interview, -REHEARSAL_DAYS)


class Scope(NamedTuple):
    """Each in teaching order."""

    cards: list[Outline]  # the derivations to master
    essentials: list[Outline]  # those, the tools that they use, and the prerequisites
    items: list[Outline]  # those, and the formulas that the cards prove
    rest: list[Outline]  # all else, with the formulas of higher levels last


def scope_of(outlines: Sequence[Outline], level: str) -> Scope:
    levels = LEVELS[: LEVELS.index(level) + 1]
    cards = [o for o in outlines if o.kind == "derivation" and o.level in levels]
    ids = {card.id for card in cards}
    tools = {tool for card in cards for tool in card.tools}
    formulas = {outline.id for outline in outlines if ids.intersection(outline.proved_by)}
    items = _with_prerequisites(outlines, ids | tools | formulas)
    inside = {outline.id for outline in items}
    rest = sorted((o for o in outlines if o.id not in inside), key=lambda o: bool(o.proved_by))
    return Scope(cards, _with_prerequisites(outlines, ids | tools), items, rest)


def planned_agenda(
    outlines: Sequence[Outline],
    states: States,
    day: date,
    minutes: int,
    plan: Plan,
    scope: Scope | None = None,
) -> Agenda:
    """A caller that asks about many days can pass the plan's scope, to save finding it again."""
    scope = scope or scope_of(outlines, plan.level)
    return _Day(outlines, states, day, minutes, plan, scope).agenda()


def rehearsed(state: ItemState | None, plan: Plan) -> bool:
    return state is not None and state.last_day >= plan.rehearsals_begin


class _Day:
    def __init__(
        self,
        outlines: Sequence[Outline],
        states: States,
        day: date,
        minutes: int,
        plan: Plan,
        scope: Scope,
    ) -> None:
        self.states, self.day, self.plan, self.scope = states, day, plan, scope
        self.started = [card for card in self.scope.cards if card.id in states]
        self.rehearsed = {card.id for card in self.started if rehearsed(states[card.id], plan)}
        self.estimates = Estimates(outlines, states, day)
        self.due = due_tasks(outlines, states, day, self.estimates)
        self.budget = Budget(minutes, spent=self.estimates.spent())
        self.days_left = (plan.interview - day).days
        self.capacity = USABLE * (self.budget.left + (self.days_left - 1) * minutes * 60)
        self.runs_needed = {
            card.id: mastery(states.get(card.id), card.target_seconds).runs_needed
            for card in self.scope.cards
        }
        # A rehearsal can be a card's second clean run, unless too many cards would need that.
        unmastered = (card for card in self.scope.cards if self.runs_needed[card.id])
        rehearsals = sum(map(self.estimates.review, unmastered))
        self.runs_to_leave = 1 if rehearsals <= USABLE * REHEARSAL_DAYS * minutes * 60 else 0

    def agenda(self) -> Agenda:
        """The minutes go to what the date demands, then to other reviews, then to working ahead."""
        urgent = self._urgent()
        # Fragile cards go first, while a miss can be mended. The sound ones pack the day.
        carried = self.budget.take_what_fits(t for t in urgent if self._is_fragile(t.outline))
        sound = [task for task in urgent if not self._is_fragile(task.outline)]
        carried += self.budget.take_fullest(sorted(sound, key=lambda task: -task.seconds))
        room = self._room()
        unstarted = self._owed(o for o in self.scope.items if o.id not in self.states)
        short = unstarted > COMFORTABLE * room
        new = self._admitted(self.scope.essentials if short else self.scope.items, room)
        self.budget.take_in_order(new if short else new[: self._share(new)])
        carried += self.budget.take_what_fits(self._other_reviews(urgent))
        if not carried and self.days_left > 0:
            cards = self.runs_needed if short else ()
            self.budget.take_in_order(self._ahead(self.scope.items, without=cards))
            self._use_spare_minutes()
        tasks = sorted(self.budget.taken, key=lambda task: task.reason == "new")
        return Agenda(self.day, tuple(tasks), tuple(carried))

    def _urgent(self) -> list[Task]:
        tasks = [
            Task(card, reason, self.estimates.review(card))
            for card in self.scope.cards
            if (reason := self._urgency(card))
        ]

        def order(task: Task) -> tuple[bool, int, date]:
            runs = self.runs_needed[task.outline.id]
            return runs > self.days_left, -runs, self.states[task.outline.id].due

        return sorted(tasks, key=order)

    def _is_fragile(self, card: Outline) -> bool:
        return self.runs_needed[card.id] > 0 or self.states[card.id].shakiness >= WEAK

    def _urgency(self, card: Outline) -> Reason | None:
        state = self.states.get(card.id)
        if state is None or state.last_day >= self.day:
            return None
        runs, due = self.runs_needed[card.id], state.due <= self.day
        reason: Reason = "due" if due else "early"
        if self.days_left <= REHEARSAL_DAYS:
            if card.id not in self.rehearsed:
                return "rehearsal"
            return reason if runs else None
        if runs <= self.runs_to_leave:
            return None
        too_late = state.due >= self.plan.rehearsals_begin
        last_week = self.days_left <= REHEARSAL_DAYS + SETTLING_DAYS
        return reason if due or (too_late and last_week) else None

    def _other_reviews(self, urgent: list[Task]) -> list[Task]:
        """Unmastered cards, then the rest of the scope, then what is outside it."""
        # A rehearsal stands in for a review that falls due a day or two after it.
        listed = self.rehearsed | {task.outline.id for task in urgent}
        inside = {outline.id for outline in self.scope.items}
        return sorted(
            (task for task in self.due if task.outline.id not in listed),
            key=lambda t: (not self.runs_needed.get(t.outline.id), t.outline.id not in inside),
        )

    def _room(self) -> float:
        """Seconds for new work, once the cards that are under way have had theirs."""
        earlier = any(self.states[card.id].first_day < self.day for card in self.started)
        # On the eve a new card cannot be mastered, though it is better than having none.
        too_late = earlier and self.days_left < RUNS_TO_MASTER
        return 0.0 if too_late else self.capacity - self._owed(self.started)

    def _admitted(self, outlines: list[Outline], room: float) -> list[Task]:
        """Near the date, a card is started only if there is room to finish it."""
        if not self.days_left:
            return []
        admitted: list[Task] = []
        near = self.days_left <= REHEARSAL_DAYS + 1
        for outline in introductions(outlines, self.states, self.day):
            room -= self._owed([outline])
            is_only_work = self.budget.untouched and not (admitted or self.started)
            if near and room < 0 and not is_only_work:
                break
            admitted.append(Task(outline, "new", self.estimates.cost(outline)))
        return admitted

    def _use_spare_minutes(self) -> None:
        """Only once all of the scope is begun, so that the reviews they add hold none of it up."""
        today = {task.outline.id for task in self.budget.taken}
        if all(outline.id in self.states or outline.id in today for outline in self.scope.items):
            higher = {outline.id for outline in self.scope.rest if outline.kind == "derivation"}
            self.budget.take_in_order(self._ahead(self.scope.rest, without=higher))

    def _ahead(self, outlines: list[Outline], *, without: Container[str]) -> Iterator[Task]:
        after = [task.outline for task in self.budget.taken if task.reason == "new"]
        new = introductions(outlines, self.states, self.day, after=after, without=without)
        return (Task(outline, "new", self.estimates.cost(outline)) for outline in new)

    def _share(self, new: list[Task]) -> int:
        """How many of them to start today, if all are to start in time to settle."""
        begun = sum(
            self.estimates.cost(outline)
            for outline in self.scope.items
            if outline.id in self.states and self.states[outline.id].first_day == self.day
        )
        days = max(1, self.days_left - REHEARSAL_DAYS - SETTLING_DAYS)
        share = (begun + sum(task.seconds for task in new)) / days
        for count, task in enumerate(new):
            if begun >= share:
                return count
            begun += task.seconds
        return len(new)

    def _owed(self, outlines: Iterable[Outline]) -> float:
        """The least work that would leave these ready, if nothing were missed."""
        seconds = 0.0
        for outline in outlines:
            if outline.id not in self.states:
                seconds += self.estimates.cost(outline)
            if outline.id in self.runs_needed:
                runs = max(self.runs_needed[outline.id], outline.id not in self.rehearsed)
                seconds += runs * self.estimates.review(outline)
        return seconds


def _with_prerequisites(outlines: Sequence[Outline], ids: set[str]) -> list[Outline]:
    needs = {outline.id: outline.prerequisites for outline in outlines}
    found: set[str] = set()
    while ids:
        found |= ids
        ids = {need for item in ids for need in needs.get(item, ())} - found
    return [outline for outline in outlines if outline.id in found]
