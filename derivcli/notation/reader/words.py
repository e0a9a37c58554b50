"""A run of letters, split into the names that it holds: `nxbar`, `Sxy`, `XtX`, `lambdaI`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from derivcli.notation import spelling
from derivcli.notation.tree import Symbol
from derivcli.notation.vocabulary import Vocabulary

_LONGEST_PIECE = 16
_LONGEST_PRODUCT = 40
_UNDECLARED = 10  # the cost of a letter that nobody declared; a declared name costs 1 or 2
_GLUED_FUNCTION = re.compile("(log|ln|tr|grad)([A-Z])")
_GLUED_INDICES = frozenset("ijktg")


class Piece(NamedTuple):
    symbol: Symbol | None = None
    sign: str = ""  # a function's name, "'" for a glued transpose, or "²"
    cost: float = 1

    @property
    def is_stranger(self) -> bool:
        return self.cost >= _UNDECLARED


def split_word(word: str, vocabulary: Vocabulary, *, bracketed: bool) -> tuple[Piece, ...] | None:
    """The likeliest split, or None where the word is better taken whole.

    A word that is `bracketed` has a bracket next, so it may end in a function.
    """
    if len(word) > _LONGEST_PRODUCT:
        return None
    if len(word) > 1 and word.lower() in vocabulary.bases and word not in spelling.GREEK_SPELLINGS:
        return (Piece(Symbol(word)),)
    pieces = _cheapest(word, vocabulary, bracketed)
    strangers = sum(piece.is_stranger for piece in pieces)
    recased = sum(
        bool(it.symbol and it.symbol.name not in vocabulary.names and not it.is_stranger)
        for it in pieces
    )
    if len(pieces) > 2 and word.isupper() and recased > ("T" in word[1:-1]):
        return None  # `MSE` is not M times s times e
    if not strangers or len(pieces) == 1:
        return pieces
    if len(pieces) > 3 or (len(word) == 3 and word.isupper()):
        return None
    is_wordlike = len(word) > 2 and word[1:].islower()
    return pieces if not vocabulary.names or not is_wordlike or _has_greek(pieces) else None


def _has_greek(pieces: tuple[Piece, ...]) -> bool:
    return any(
        p.symbol and len(p.symbol.base) > 3 and p.symbol.base in spelling.GREEK for p in pieces
    )


@lru_cache(maxsize=4096)
def _cheapest(word: str, vocabulary: Vocabulary, bracketed: bool) -> tuple[Piece, ...]:
    best: dict[int, tuple[float, tuple[Piece, ...]]] = {len(word): (0, ())}
    for start in reversed(range(len(word))):
        options = [
            (best[end][0] + sum(piece.cost for piece in pieces), pieces + best[end][1])
            for end in range(min(len(word), start + _LONGEST_PIECE), start, -1)
            for pieces in _readings(word[start:end], vocabulary, end == len(word), bracketed)
        ]
        best[start] = min(options, key=lambda option: option[0])
    return best[0][1]


def _readings(
    text: str, vocabulary: Vocabulary, is_last: bool, bracketed: bool
) -> Iterator[tuple[Piece, ...]]:
    bracketed &= is_last
    if bracketed and text.lower() in spelling.FUNCTIONS:
        yield (Piece(sign=spelling.FUNCTIONS[text.lower()]),)
    if bracketed and text == "E" and vocabulary.names and not vocabulary.has_letter("E"):
        yield (Piece(sign="E"),)
    if glued := _GLUED_FUNCTION.fullmatch(text):
        operand = Symbol(glued[2])
        if operand in vocabulary.names:
            yield Piece(sign=spelling.FUNCTIONS[glued[1]], cost=0.1), Piece(operand)
    for base, rest in _bases(text, vocabulary):
        yield from _decorated(Symbol(base), rest, vocabulary)
    for prefix in ("hat", "bar", "tilde"):
        if text.startswith(prefix):
            base = text.removeprefix(prefix)
            symbol = Symbol(spelling.GREEK_SPELLINGS.get(base, base), spelling.ACCENTS[prefix])
            if vocabulary.find(symbol):
                yield (Piece(symbol),)
    if text in spelling.GREEK_SPELLINGS:
        yield (Piece(Symbol(spelling.GREEK_SPELLINGS[text]), cost=1.9),)
    elif len(text) == 1:
        # The base of a declared name may yet be given its accent or label: the `x` of `wx_0`.
        is_base = is_last and text in _exact_bases(vocabulary)
        yield (Piece(Symbol(text), cost=2 if is_base else _UNDECLARED),)


@lru_cache(maxsize=64)
def _exact_bases(vocabulary: Vocabulary) -> frozenset[str]:
    return frozenset(name.base for name in vocabulary.names)


def _bases(text: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    for length in range(len(text), 0, -1):
        base = spelling.GREEK_SPELLINGS.get(text[:length], text[:length])
        rest = text[length:]
        is_accented = rest in spelling.ACCENTS and (length == 1 or base in spelling.GREEK)
        if base.lower() in vocabulary.bases or (is_accented and len(rest) > 2):
            yield base, rest


def _decorated(symbol: Symbol, rest: str, vocabulary: Vocabulary) -> Iterator[tuple[Piece, ...]]:
    """Readings of `rest` as the symbol's accent, label, indices, square or transpose."""
    base, accent, label = symbol.base, symbol.accent, symbol.label
    is_known = vocabulary.find(symbol) is not None
    if not rest:
        if is_known:
            yield (Piece(symbol, cost=1 if symbol in vocabulary.names else 1.2),)
        elif accent or base in spelling.GREEK:
            yield (Piece(symbol, cost=1.9),)
        return
    for typed, meant in spelling.ACCENTS.items():
        if not accent and rest.startswith(typed):
            yield from _decorated(Symbol(base, meant, label), rest[len(typed) :], vocabulary)
    for known in vocabulary.labels_of(base):
        if not label and rest.lower().startswith(known):
            labelled = Symbol(base, accent, rest[: len(known)])
            yield from _decorated(labelled, rest[len(known) :], vocabulary)
    if not is_known:
        return
    is_free = not any(map(vocabulary.has_letter, rest))
    if rest in spelling.SQUARED:
        yield Piece(symbol), Piece(sign="²", cost=0.1)
    elif is_free and (rest == "T" or (rest == "t" and base.isupper())):
        yield Piece(symbol), Piece(sign="'", cost=0.1)
    elif is_free and len(rest) <= 2 and set(rest) <= _GLUED_INDICES and base + rest != "pi":
        yield (Piece(Symbol(base, accent, label, tuple(rest)), cost=1.5),)
