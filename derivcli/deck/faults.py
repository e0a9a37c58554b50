"""What is wrong with a deck, and where."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

# The keys and list positions that lead to a value in a card: ("parts", 0, "answer").
KeyPath: TypeAlias = tuple[str | int, ...]

# What a terminal acts on instead of showing, or what reorders the text around it.
CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


class Fault(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.line}: {self.message}")


def printable(text: str) -> str:
    """One line with control characters spelt out, since even a file's name may hold them."""
    return CONTROL.sub(lambda match: ascii(match[0])[1:-1], text).replace("\n", " ")


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def nearest(text: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    spellings = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(text.casefold()[:100], spellings, n=1)
    return spellings[matches[0]] if matches else None


def suggestion(text: str, choices: Iterable[str]) -> str:
    """A sentence to append that offers the nearest choice, or nothing if none is near."""
    meant = nearest(text, choices)
    return f" Did you mean {meant}?" if meant else ""
