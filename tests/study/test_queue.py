import pytest

from derivcli.deck.outline import Outline
from derivcli.store.learner import Learner
from derivcli.study.log import Run


def card(name, **fields):
    """285 s to review, and 525 s when new."""
    return Outline(name, "derivation", name, "core", 240, **fields)


def formula(name, **fields):
    """80 s to review, and 125 s when new."""
    return Outline(name, "formula", name, parts=("only",), **fields)


@pytest.fixture
def studying(learner):
    opened = []

    def start(*outlines, minutes=30):
        opened.append(Learner(learner.home, outlines, learner.now))
        learner.change_settings(minutes=minutes)
        return opened[-1]

    yield start
    for each in opened:
        each.database.close()


def ids(tasks):
    return " ".join(task.outline.id for task in tasks)


@pytest.mark.parametrize(
    ("outlines", "order"),
    [
        ([card("A", prerequisites=("B",)), card("B"), card("C")], "B A C"),
        ([card("A", prerequisites=("gone",)), card("B")], "A B"),
        ([card("A", prerequisites=("B",)), card("B", prerequisites=("A",))], "A B"),
        ([formula("F", proved_by=("A",)), card("A"), card("B")], "F B A"),
        ([card("A"), formula("F", proved_by=("A",)), card("B")], "A B F"),
        ([formula("F", proved_by=("A",)), card("A")], "F"),
    ],
)
def test_the_order_of_new_items(studying, outlines, order):
    assert ids(studying(*outlines).agenda().tasks) == order


def test_a_proof_waits_for_the_night_if_nothing_can_come_between(studying, clock):
    learner = studying(formula("F", proved_by=("A",)), card("A"))
    learner.record(Run("F", "pass", 60))
    assert ids(learner.agenda().tasks) == ""
    clock.go_to_day(1)
    assert ids(learner.agenda().tasks) == "F A"


def test_new_items_stop_at_the_budget(studying):
    agenda = studying(*map(card, "ABCD"), formula("F")).agenda()
    assert (ids(agenda.tasks), agenda.minutes, agenda.carried) == ("A B C", 27, ())


def test_one_item_is_offered_however_small_the_budget(studying):
    learner = studying(card("A"), card("B"), minutes=1)
    assert ids(learner.agenda().tasks) == "A"
    learner.record(Run("A", "pass", 5))
    assert ids(learner.agenda().tasks) == ""


def test_the_longest_overdue_come_first_and_the_rest_are_carried_over(studying, clock):
    learner = studying(*map(card, "ABC"), formula("F"), minutes=12)
    for day, item in enumerate("CAB"):
        clock.go_to_day(day)
        learner.record(Run(item, "pass", 240))
    clock.go_to_day(9)
    agenda = learner.agenda()
    assert (ids(agenda.tasks), ids(agenda.carried), agenda.carried_minutes) == ("C A", "B", 5)


@pytest.mark.parametrize(("seconds", "left"), [(10, "B C"), (None, "B C"), (900, "B")])
def test_a_quick_run_adds_no_work_and_a_slow_one_takes_some_away(studying, seconds, left):
    learner = studying(*map(card, "ABCD"))
    learner.record(Run("A", "pass", seconds))
    assert ids(learner.agenda().tasks) == left


def test_practice_uses_none_of_the_budget(studying):
    learner = studying(*map(card, "ABCD"))
    learner.record(Run("A", "miss", 3000, "practice"))
    assert ids(learner.agenda().tasks) == "A B C"


def test_estimates_follow_the_learners_own_times(studying):
    learner = studying(card("A"), card("B"))
    learner.record(Run("A", "pass", 120))
    assert [task.seconds for task in learner.tomorrow().tasks] == [120 + 45, 180 + 45 + 240]


def test_the_history_of_an_item_that_left_is_kept_and_ignored(studying, clock):
    studying(card("A")).record(Run("A", "pass", 100), slips=["sign"])
    clock.go_to_day(1)
    without = studying(card("B"))
    assert (ids(without.agenda().tasks), without.slips(), without.next_due()) == ("B", [], None)
    assert studying(card("A")).agenda().tasks[0].reason == "due"


def test_which_items_need_work(studying, clock):
    learner = studying(*map(card, ["mastered", "missed", "new", "ticked"]), formula("peeked"))
    learner.record_all([Run("mastered", "pass", 99), Run("ticked", "pass", 99)])
    clock.go_to_day(1)
    learner.record_all([Run("mastered", "pass", 80), Run("missed", "miss")])
    learner.record(Run("peeked", "pass", peeked=True))
    assert [o.id for o in learner.needing_clean_runs()] == ["ticked", "new", "missed", "mastered"]
    assert [o.id for o in learner.weak_items()] == ["missed", "peeked"]
    assert learner.personal_best("mastered") == 80
