"""Finding the d's of `dL/dw`, since d is also an ordinary letter."""

from derivcli.notation import spelling
from derivcli.notation.lexer import Token
from derivcli.notation.tree import Symbol
from derivcli.notation.vocabulary import Vocabulary

_STARTS_NAME = ("word", "greek", "accent", "function", "(", "[", "{", "‖")


def with_differentials(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """Mark a d as "∂" when it has a partner on the other side of a fraction."""
    marked: set[int] = set()
    above = None
    for position, token in enumerate(tokens):
        if token.kind in spelling.COMPARISONS:
            above = None
        elif _may_be_differential(token, vocabulary):
            is_followed = len(token.text) > 1 or _kind(tokens, position + 1) in _STARTS_NAME
            if above is not None and is_followed and _opens_denominator(tokens, position):
                marked |= {above, position}
                if position + 1 < len(tokens) and tokens[position + 1].text == token.text:
                    marked.add(position + 1)
                above = None
            elif is_followed or _kind(tokens, position + 1) in ("/", "}", "^", "number"):
                above = position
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


def _opens_denominator(tokens: list[Token], position: int) -> bool:
    before = (_kind(tokens, position - 2), _kind(tokens, position - 1))
    return before[1] == "/" or before in (("/", "("), ("}", "{"))


def _split(token: Token) -> list[Token]:
    rest = "" if token.text in ("partial", "del") else token.text[1:]
    half = rest[: len(rest) // 2]
    names = [half, half] if rest == f"{half}d{half}" else [rest]  # the `dwdw'` of a Hessian
    pieces = []
    for name in names:
        pieces += [token._replace(kind="∂"), token._replace(text=name, gap=0)][: 2 if name else 1]
    return pieces
