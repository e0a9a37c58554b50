"""What the words and marks around each piece of mathematics say about it."""

from typing import NamedTuple

from derivcli.notation import english
from derivcli.notation.tree import Line, Mark, Maths, Node, Unread, Words

_FILLERS = ("that", "also", "now", "we", "have")


class Statement(NamedTuple):
    readings: tuple[Node, ...]
    clause: int  # counts the semicolons and full stops before it
    is_defining: bool  # "let", "where"
    is_supposed: bool  # "if", "for"
    is_trailing: bool  # a condition or a definition for the statement before it
    leads_on: bool  # "⇒" or ":" comes next, or after the list that it is in
    is_conditional: bool  # "if" comes next
    follows_words: bool
    is_cut_off: bool  # its first side ends a phrase: "the mean of y = ..."
    is_cut_short: bool  # its last side begins one: "... = sigma^2 times the trace"
    is_doubted: bool
    is_narrowed: bool


def statements_of(line: Line) -> list[Statement]:
    pieces = [piece for piece in line.pieces if not is_aside(piece)]
    every_word = {word for piece in line.pieces for word in _words(piece)}
    every_word |= set(_words(Words(line.remark)))
    statements: list[Statement] = []
    clause = 0
    for place, piece in enumerate(pieces):
        clause += piece in (Mark(";"), Mark("."))
        if not isinstance(piece, Maths):
            continue
        before = (
            [word for word in _words(pieces[place - 1]) if word not in _FILLERS] if place else []
        )
        after = _words(pieces[place + 1]) if pieces[place + 1 :] else []
        lead = before[-1] if before else ""
        previous = statements[-1] if statements and statements[-1].clause == clause else None
        is_joined = previous is not None and before == ["and"]
        is_defining = lead in english.DEFINING
        is_supposed = lead in english.SUPPOSING
        if previous and (is_joined or pieces[place - 1] == Mark(",")):
            is_defining |= previous.is_defining
            is_supposed |= previous.is_supposed and is_joined
        statements.append(
            Statement(
                piece.readings,
                clause,
                is_defining,
                is_supposed,
                is_trailing=previous is not None
                and (is_defining or is_supposed)
                and not _leads_on(pieces[place + 1 :])
                and (previous.is_trailing or not (previous.is_defining or previous.is_supposed)),
                leads_on=_leads_on(pieces[place + 1 :]),
                is_conditional=bool(after) and after[0] in english.SUPPOSING,
                follows_words=bool(before),
                is_cut_off=lead in english.TRUNCATING_BEFORE,
                is_cut_short=bool(after) and after[0] in english.TRUNCATING_AFTER,
                is_doubted=not english.DOUBTING.isdisjoint(w for p in pieces for w in _words(p)),
                is_narrowed=not english.NARROWING.isdisjoint(every_word),
            )
        )
    return statements


def is_aside(piece: Words | Mark | Maths | Unread) -> bool:
    return isinstance(piece, Words) and piece.text.startswith(("(", "["))


def _words(piece: Words | Mark | Maths | Unread) -> list[str]:
    return (
        piece.text.lower().strip("()[]").replace(",", " ").split()
        if isinstance(piece, Words)
        else []
    )


def _leads_on(rest: list[Words | Mark | Maths | Unread]) -> bool:
    for piece in rest:
        if isinstance(piece, Mark) and piece.text != ",":
            return piece.text in "⇒⇔:"
        if isinstance(piece, Words) and _words(piece) != ["and"]:
            return _words(piece)[:1] in (["gives"], ["implies"], ["then"], ["means"])
    return False
