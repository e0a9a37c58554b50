"""An interviewer's question: which line of this derivation is false?"""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.text import Text

from derivcli.ui import theme
from derivcli.ui.cards import section, spaced
from derivcli.ui.maths import Prose, Typesetter
from derivcli.ui.sitting.keys import GIVE_UP
from derivcli.ui.sitting.previews import numbered
from derivcli.ui.sitting.questions import (
    Answer,
)
from derivcli.ui.sitting.turn import Turn
from derivcli.ui.terminal.screen import ANSWER, Prompt

_ROWS_ROUND_THE_BOARD = 10  # the heading, the question, the prompt and the keys


class Blackboard(NamedTuple):
    """Lines that must be seen together, in the roomiest form that the window has rows for."""

    lines: Sequence[str]
    setter: Typesetter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        displays = [*map(self.setter.display, self.lines)]
        tall = [numbered(number, display) for number, display in enumerate(displays, 1)]
        flat = [
            numbered(number, Prose(self.setter.inline(display.maths)))
            for number, display in enumerate(displays, 1)
        ]
        room = options.size.height - _ROWS_ROUND_THE_BOARD
        forms = (spaced(*tall), spaced(*flat))
        fitting = (form for form in forms if len(console.render_lines(form, options)) <= room)
        yield next(fitting, Group(*flat))


def put_false_line(turn: Turn, lines: list[str], false: int) -> Answer:
    setter = turn.page_setter()
    asked = Text("A candidate wrote this on the board. One line is false. Which?")
    screen, prompt = turn.screen([asked, Blackboard(lines, setter)], [ANSWER, GIVE_UP]), Prompt()
    choices = [str(number) for number in range(1, len(lines) + 1)]
    while True:
        word, typed = turn.ask(screen, prompt)
        said = typed.text.lower().replace("line", "").strip()
        if word == GIVE_UP.word or said in (*choices, "?"):
            break
        prompt = Prompt(notice=Text(f"Type a number from 1 to {len(lines)}.", style=theme.CAUTION))
    correct = word == ANSWER.word and said == str(false)
    yours = f"You said line {said}. " if word == ANSWER.word and said in choices else ""
    verdict = ("Correct. ", f"bold {theme.GOOD}") if correct else (yours, theme.BAD)
    feedback = [
        Text.assemble(verdict, f"Line {false} is the false one."),
        section("On the board", [setter.display(lines[false - 1])]),
        section("It should be", [turn.view.step(false)]),
    ]
    return Answer([], feedback, correct)
