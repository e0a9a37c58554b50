"""From what was typed at a formula's prompt to the expressions that are offered as the answer."""

from collections.abc import Iterator
from typing import NamedTuple

from derivcli.checking.scope import Meaning, defined_symbol, definition
from derivcli.checking.statements import Statement, statements_of
from derivcli.notation.calls import piecewise
from derivcli.notation.errors import NotationError
from derivcli.notation.lines import read_next_line
from derivcli.notation.parser import readings
from derivcli.notation.tree import (
    Add,
    Apply,
    Blank,
    Call,
    Derivative,
    Gradient,
    Node,
    Number,
    Power,
    Product,
    Relation,
    Symbol,
    Unread,
    Vector,
    rewrite,
    walk,
)
from derivcli.notation.vocabulary import Vocabulary

_EQUATING = frozenset("=≈→~∈")


class Answer(NamedTuple):
    readings: tuple[Node, ...]
    abbreviations: dict[Symbol, Meaning]  # from "where A = ..."


def read_answer(text: str, vocabulary: Vocabulary) -> Answer:
    """One expression or chain, perhaps with a lead-in, working, a remark or abbreviations."""
    try:
        found = readings(text, vocabulary)
    except NotationError:
        if answer := _within_a_sentence(text, vocabulary):
            return answer
        raise
    is_clear = not unknown_names(sides_of(found[0])[-1], vocabulary)
    return (not is_clear and _within_a_sentence(text, vocabulary)) or Answer(tuple(found), {})


def unknown_names(node: Node, vocabulary: Vocabulary) -> list[Symbol]:
    symbols = (inner for inner in walk(node) if isinstance(inner, Symbol))
    return [s for s in symbols if s.name not in vocabulary.names and s.base != "pi"]


def _within_a_sentence(text: str, vocabulary: Vocabulary) -> Answer | None:
    line, _ = read_next_line(text, vocabulary)
    if any(isinstance(piece, Unread) for piece in line.pieces):
        return None
    abbreviations: dict[Symbol, Meaning] = {}
    offered: list[Statement] = []
    statements = statements_of(line)
    if by_cases := _piecewise(statements):
        return Answer((by_cases,), {})
    for statement in statements:
        sides = sides_of(statement.readings[0])
        name = defined_symbol(sides[0]) if len(sides) > 1 else None
        is_used = name and any(
            name in walk(s.readings[0]) for s in statements if s is not statement
        )
        if name and is_used and (statement.is_defining or name.name not in vocabulary.names):
            abbreviations |= (
                definition(sides[0], sides[1]) if name.name not in vocabulary.names else {}
            )
        elif not (statement.leads_on or statement.is_defining or statement.is_supposed):
            offered.append(statement)
    equations = [s for s in offered if isinstance(s.readings[0], Relation)]
    offered = equations or offered
    if (
        len(offered) != 1
        or offered[0].is_cut_short
        or offered[0].is_cut_off
        or offered[0].is_doubted
    ):
        return None
    # What holds only on a condition, as in "= 2Aw if A is symmetric", is not the answer.
    if offered[0].is_conditional:
        chains = [chain for chain in offered[0].readings if isinstance(chain, Relation)]
        shorter = tuple(Relation(c.sides[:-1], c.comparisons[:-1]) for c in chains if c.sides[2:])
        return Answer(shorter or offered[0].readings, abbreviations)
    return Answer(offered[0].readings, abbreviations)


def _piecewise(statements: list[Statement]) -> Node | None:
    """`a if c, b if d, else 0`."""
    rows: list[tuple[Node, Node | None]] = []
    for statement in statements:
        reading = statement.readings[0]
        if not statement.is_supposed:
            rows.append((sides_of(reading)[-1], None))
        elif rows and isinstance(reading, Relation) and "=" not in reading.comparisons:
            rows[-1] = (rows[-1][0], reading)
    is_by_cases = len(rows) > 1 and all(condition for _, condition in rows[:-1])
    return piecewise(rows) if is_by_cases else None


def sides_of(node: Node) -> tuple[Node, ...]:
    """The sides of a chain of equalities; `a ≤ x ≤ b` is the interval from a to b."""
    if not isinstance(node, Relation):
        return (node,)
    if len(node.sides) == 3 and set(node.comparisons) <= {"<", "≤"}:
        return (Vector(node.sides[::2]),)
    if set(node.comparisons) <= _EQUATING:
        return tuple(side for side in node.sides if side != Blank())
    return (node,)


def is_label(node: Node) -> bool:
    """Whether it only names a quantity, as the left side of an answer does."""
    match node:
        case Power(base, Number("2")):
            return is_label(base)
        case Product(factors):
            return all(isinstance(factor, Symbol) for factor in factors)
        case Call(function):
            return function in ("E", "Var", "Cov", "plim")
    return isinstance(node, Symbol | Apply | Derivative | Gradient)


def with_both_signs(node: Node) -> Node:
    """`a ± b` as the interval `[a - b, a + b]`."""
    if not any(_double_signs(node)):
        return node

    def end(plus: str, minus: str) -> Node:
        def resolved(inner: Node) -> Node | None:
            if not isinstance(inner, Add):
                return None
            signs = ({"±": plus, "∓": minus}.get(sign, sign) for sign in inner.signs)
            terms = tuple(rewrite(term, resolved) for term in inner.terms)
            return Add(terms, tuple("+" if sign == "+" else "-" for sign in signs))

        return rewrite(node, resolved)

    ends = (end("-", "+"), end("+", "-"))
    return Vector(ends if next(_double_signs(node)) == "±" else ends[::-1])


def _double_signs(node: Node) -> Iterator[str]:
    return (s for inner in walk(node) if isinstance(inner, Add) for s in inner.signs if s in "±∓")
