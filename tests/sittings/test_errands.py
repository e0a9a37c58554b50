"""Work done on a second thread while the learner types."""

import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from derivcli.checking.formulas import grade_formula
from derivcli.checking.pages import check_page
from derivcli.deck.library import Library
from derivcli.ui.terminal.errands import Errands


def drained(errands):
    done = threading.Event()
    errands.run_freely(done.set)
    assert done.wait(10)


def test_an_errand_runs_once_and_only_when_resumed():
    ran = []
    with closing(Errands()) as errands:
        errands.add(lambda: ran.append("errand"))
        drained(errands)
        assert ran == []
        for _ in range(2):
            errands.resume()
            drained(errands)
            errands.pause()
    assert ran == ["errand"]


def test_an_errand_not_begun_by_the_pause_waits_for_the_next_resume():
    ran, gate = [], threading.Event()
    with closing(Errands()) as errands:
        errands.run_freely(gate.wait)
        errands.add(lambda: ran.append("errand"))
        errands.resume()
        errands.pause()
        gate.set()
        drained(errands)
        assert ran == []
        errands.resume()
        drained(errands)
    assert ran == ["errand"]


def test_a_pause_waits_for_the_errand_in_hand_even_if_it_fails():
    ran, begun = [], threading.Event()

    def slow():
        begun.set()
        threading.Event().wait(0.05)
        ran.append("errand")
        raise ValueError

    with closing(Errands()) as errands:
        errands.add(slow)
        errands.resume()
        assert begun.wait(10)
        errands.pause()
        assert ran == ["errand"]


def test_dividing_by_zero_warns_on_no_thread(home):
    library = Library(home)
    _, part = library.part("F1.slope")
    with warnings.catch_warnings(action="error"), ThreadPoolExecutor(1) as thread:
        formula = thread.submit(grade_formula, part, "S_xy/(n - n)").result()
        page = thread.submit(check_page, library.item("C7"), ["RSS = 1/(n - n)"]).result()
    assert formula.verdict != "correct"
    assert page.verdict != "complete"
