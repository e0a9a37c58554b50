"""Reviewing a formula, tool or concept: its questions in turn, which add up to one attempt."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from derivcli.deck.items import Formula, Question
from derivcli.study.log import PartOutcome, Run
from derivcli.ui.sitting.questions import (
    Answer,
    choose_problem,
    go_over,
    put_part,
    put_problem,
    put_question,
)
from derivcli.ui.sitting.turn import Skip, Turn
from derivcli.ui.terminal.screen import Quit

Put = Callable[[str], Answer]  # given the note for its screen


def recall(turn: Turn, only: Collection[tuple[str, str]] = ()) -> None:
    """`only` narrows it to some parts, each with its skill."""
    _Recall(turn, _questions(turn, only)).run()


def next_question(turn: Turn) -> Question | None:
    """Each in its turn, from one attempt to the next."""
    questions, state = turn.item.questions, turn.learner.state(turn.item.id)
    if not questions:
        return None
    if turn.mode == "practice":
        return turn.desk.rng.choice(questions)
    return questions[(state.attempts if state else 0) % len(questions)]


def _questions(turn: Turn, only: Collection[tuple[str, str]]) -> list[Put]:
    def wanted(part: str, skill: str) -> bool:
        return not only or (part, skill) in only

    item = turn.item
    puts: list[Put] = []
    if isinstance(item, Formula):
        puts += [partial(put_part, turn, p) for p in item.parts if wanted(p.name, "recall")]
    elif wanted("", "recall"):
        puts.append(partial(put_question, turn, next_question(turn)))
    specs = [
        spec for _, spec in turn.desk.library.problems(item.id) if wanted(spec.name, "numeric")
    ]
    if specs:
        drawn = turn.desk.draw_ahead(partial(choose_problem, item, specs))
        puts.append(lambda note: put_problem(turn, drawn(), note))
    return puts


class _Recall:
    def __init__(self, turn: Turn, puts: Sequence[Put]) -> None:
        self._turn, self._puts = turn, puts
        self._answers: list[Answer] = []
        self._clock = turn.stopwatch()

    def run(self) -> None:
        turn = self._turn
        try:
            for index, put in enumerate(self._puts):
                turn.stage = f"Question {index + 1} of {len(self._puts)}" * (len(self._puts) > 1)
                turn.shows_key_move = False
                answer = put(turn.forecast(missed=self._missed()))
                turn.answered = True
                with self._clock.paused():
                    go_over(turn, answer, partial(self._settle, index))
        except (Skip, Quit):
            if self._missed() and turn.attempt is None:  # leaving does not cancel a miss
                self._record()
            raise

    def _missed(self) -> bool:
        return not all(answer.correct for answer in self._answers)

    def _settle(self, index: int, answer: Answer) -> str:
        self._answers[index:] = [answer]
        if len(self._answers) < len(self._puts):
            return self._turn.forecast(missed=self._missed())
        self._record()
        return f"{'A miss' if self._missed() else 'A pass'}. {self._turn.comeback()}"

    def _record(self) -> None:
        turn, answers = self._turn, self._answers
        run = Run(
            turn.item.id,
            "miss" if self._missed() else "pass",
            self._clock.seconds,
            turn.mode,
            turn.peeked,
            overruled=any(answer.overruled for answer in answers),
            parts=tuple(PartOutcome(a.part, a.skill, bool(a.correct)) for a in answers),
        )
        turn.record(run, [a.slip for a in answers if a.slip and not a.correct])
