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
    if sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, _WIDEST)
        line = textwrap.fill(line, width, subsequent_indent=" " * len(lead), break_on_hyphens=False)
    print(line)


def print_json(value: object) -> None:
    print(json.dumps(value, default=str))  # dates as ISO text
