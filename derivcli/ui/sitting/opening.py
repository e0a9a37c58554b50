"""Opening the right terminal, and loading the checker while the learner reads."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from derivcli.ui import theme
from derivcli.ui.terminal.screen import Terminal

# In the order that a sitting needs them. sympy waits for a problem that calls for it.
_CHECKER = ("formulas", "pages", "numbers", "solutions")
_SWITCH_SECONDS = 0.0005  # Python's own 5 ms would make keys wait on a loading thread


@contextmanager
def open_terminal(*, plain: bool) -> Iterator[Terminal]:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        from derivcli.ui.terminal.piped import PipedTerminal

        yield PipedTerminal(theme.open_console(), sys.stdin)
        return
    from derivcli.ui.terminal.window import WindowTerminal

    sys.setswitchinterval(_SWITCH_SECONDS)
    closed = threading.Event()
    with WindowTerminal(rule="-" if plain else "─") as terminal:
        terminal.after_first_frame(threading.Thread(target=_load_checker, args=[closed]).start)
        try:
            yield terminal
        finally:
            closed.set()


def _load_checker(closed: threading.Event) -> None:
    for name in _CHECKER:
        if not closed.is_set():
            import_module(f"derivcli.checking.{name}")
