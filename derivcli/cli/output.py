"""Plain output, for the commands that must not wait for rich."""

import json
import shutil
import sys
import textwrap

from derivcli.notation.printable import printable

_WIDEST = 100


def say(text: str, *, lead: str = "") -> None:
    """On a terminal, wraps at words and hangs the rest under the end of `lead`."""
    line = printable(lead + text)
    print(_wrapped(line, len(lead)) if sys.stdout.isatty() else line)


def warn(text: str) -> None:
    """To standard error. On a terminal, each line wraps at words, and an indented one hangs."""
    for line in printable(text).split("\n"):
        indent = len(line) - len(line.lstrip())
        print(_wrapped(line, 2 * indent) if sys.stderr.isatty() else line, file=sys.stderr)


def _wrapped(line: str, indent: int) -> str:
    """A long path is left whole, so that it can be copied."""
    return textwrap.fill(
        line,
        min(shutil.get_terminal_size().columns, _WIDEST),
        subsequent_indent=" " * indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def print_json(value: object) -> None:
    print(json.dumps(value, default=str))  # dates as ISO text
