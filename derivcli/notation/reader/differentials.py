"""Finding the d's of `dL/dw`, since d is also an ordinary letter."""

from itertools import islice, takewhile

from derivcli.notation import spelling
from derivcli.notation.reader.lexer import CLOSERS, OPENERS, Token
from derivcli.notation.tree import Symbol
from derivcli.notation.vocabulary import Vocabulary

_STARTS_NAME = ("word", "greek", "accent", "function", "(", "[", "{", "‖")


def with_differentials(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """Mark a d as "∂" when it has a partner on the other side of a fraction."""
    marked: set[int] = set()
    waiting: list[int | None] = [None]  # for each open bracket, the d that lacks a partner
    last = None
    for position, token in enumerate(tokens):
        if token.kind in OPENERS:
            waiting.append(None)
        elif token.kind in CLOSERS and len(waiting) > 1:
            last = waiting.pop()
        elif token.kind in spelling.COMPARISONS:
            waiting[-1] = None
        elif _may_be_differential(token, vocabulary):
            is_followed = len(token.text) > 1 or _kind(tokens, position + 1) in _STARTS_NAME
            before = (_kind(tokens, position - 2), _kind(tokens, position - 1))
            above = last if before == ("}", "{") else None
            if "/" in before and before[1] in ("/", "("):
                above = waiting[-1] if before[1] == "/" else waiting[-2]
            if above is not None and is_followed:
                marked |= {above, position}
                if _kind(tokens, above + 1) in ("^", "number"):
                    marked |= _second_variable(tokens, position, vocabulary)
            elif is_followed or _kind(tokens, position + 1) in ("/", "}", "^", "number"):
                is_first = waiting[-1] is None or waiting[-1] in marked
                waiting[-1] = position if is_first or token.text == "d" else waiting[-1]
    if not marked:
        return tokens
    return [
        piece
        for position, token in enumerate(tokens)
        for piece in (_split(token) if position in marked else [token])
    ]


def _kind(tokens: list[Token], position: int) -> str:
    return tokens[position].kind if 0 <= position < len(tokens) else ""


def _may_be_differential(token: Token, vocabulary: Vocabulary) -> bool:
    word = token.text
    if token.kind != "word" or not (word.startswith("d") or word == "partial"):
        return False
    is_name = word in spelling.GREEK or word in spelling.FUNCTIONS or vocabulary.find(Symbol(word))
    return word == "d" or not is_name


def _second_variable(tokens: list[Token], first: int, vocabulary: Vocabulary) -> set[int]:
    """The other d of `dw db`."""
    following = takewhile(
        lambda place: tokens[place].kind not in ")}", range(first + 1, len(tokens))
    )
    others = (
        place for place in islice(following, 4) if _may_be_differential(tokens[place], vocabulary)
    )
    return set(islice(others, 1))


def _split(token: Token) -> list[Token]:
    rest = "" if token.text in ("partial", "del") else token.text[1:]
    half = rest[: len(rest) // 2]
    names = [half, half] if rest == f"{half}d{half}" else [rest]  # the `dwdw'` of a Hessian
    pieces = []
    for name in names:
        pieces += [token._replace(kind="∂"), token._replace(text=name, gap=0)][: 2 if name else 1]
    return pieces
