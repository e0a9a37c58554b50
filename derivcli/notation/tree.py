"""The syntax tree that the display, the checker and the exports all walk.

Brackets are not nodes: nesting records the grouping, and each printer puts back what it needs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Literal, TypeAlias

from msgspec import Struct, structs

Accent: TypeAlias = Literal["", "hat", "bar", "tilde", "dot", "ddot", "star"]
Sign: TypeAlias = Literal["+", "-", "±", "∓"]
Comparison: TypeAlias = Literal[
    "=", "≈", "≠", "<", "≤", ">", "≥", "⪰", "≻", "⪯", "≺", "~", "→", "∝", "⊥", "∈"
]


class Node(Struct, frozen=True, cache_hash=True):
    """Any piece of mathematics."""


class Number(Node, frozen=True):
    """An unsigned decimal, kept as typed ("0.40", "4e-3") so that its precision is known."""

    text: str


class Symbol(Node, frozen=True):
    """A name. `w_hat_OLS_j` has base "w", accent "hat", label "OLS" and indices ("j",).

    Greek bases and labels are spelt out ("sigma", "Omega", "eps"). A label may itself carry an
    accent ("xstar"), be a digit ("0") or leave out a row ("-i").
    """

    base: str
    accent: Accent = ""
    label: str = ""
    indices: tuple[str, ...] = ()

    @property
    def name(self) -> Symbol:
        """The symbol without its indices."""
        return Symbol(self.base, self.accent, self.label) if self.indices else self


class Add(Node, frozen=True):
    """Terms, each with its sign. A negation is a single term with "-"."""

    terms: tuple[Node, ...]
    signs: tuple[Sign, ...]


class Product(Node, frozen=True):
    factors: tuple[Node, ...]


class Fraction(Node, frozen=True):
    numerator: Node
    denominator: Node


class Power(Node, frozen=True):
    """A power. An inverse, however it was typed, is the power -1."""

    base: Node
    exponent: Node


class Transpose(Node, frozen=True):
    matrix: Node


class Call(Node, frozen=True):
    """A built-in function, by its name in `spelling.FUNCTIONS`; `given` follows a bar.

    Printers give these their own form: sqrt, abs, norm (a second argument is its order),
    E[...], plim, indicator 1[...], positive (...)₊, factorial, and qt(q, df), the t quantile.
    """

    function: str
    arguments: tuple[Node, ...]
    given: tuple[Node, ...] = ()


class Apply(Node, frozen=True):
    """A card's or a learner's own function: `L(b, w)`, `SE(w_hat_j)`."""

    function: Symbol
    arguments: tuple[Node, ...]


class Entry(Node, frozen=True):
    """An entry of a bracketed expression: `(X'X)_jj`."""

    array: Node
    indices: tuple[str, ...]


class Series(Node, frozen=True):
    """A sum or product. With no indices it runs over whatever its body is indexed by."""

    operator: Literal["sum", "prod"]
    body: Node
    indices: tuple[str, ...] = ()
    lower: Node | None = None  # the 1 of i=1
    upper: Node | None = None
    condition: Relation | None = None  # j ≠ i, or i ∈ g; shown in place of the indices


class Derivative(Node, frozen=True):
    """A partial derivative, with one variable for each order."""

    body: Node
    variables: tuple[Node, ...]


class Gradient(Node, frozen=True):
    """∇ (order 1) or ∇² (order 2). With no variable, the card's own is meant."""

    body: Node
    variable: Node | None = None
    order: int = 1


class Extremum(Node, frozen=True):
    operator: Literal["min", "max", "argmin", "argmax"]
    body: Node
    variables: tuple[Node, ...] = ()


class Vector(Node, frozen=True):
    """`[a, b]`: a column, or the two ends of an interval."""

    entries: tuple[Node, ...]


class Matrix(Node, frozen=True):
    rows: tuple[tuple[Node, ...], ...]


class Relation(Node, frozen=True):
    """A chain such as `a = b ≤ c`, with one more side than comparisons."""

    sides: tuple[Node, ...]
    comparisons: tuple[Comparison, ...]


class Blank(Node, frozen=True):
    """Nothing: the left of a continued line (`= ...`), or what is yet to be typed."""


def negated(node: Node) -> Add:
    return Add((node,), ("-",))


def inverse(node: Node) -> Power:
    return Power(node, negated(Number("1")))


_LEAVES = (Symbol, Number)  # most of any tree, so not worth looking into


def children(node: Node) -> list[Node]:
    return [] if isinstance(node, _LEAVES) else _nodes_in(structs.astuple(node))


def _nodes_in(fields: tuple[object, ...]) -> list[Node]:
    nodes = []
    for field in fields:
        if isinstance(field, Node):
            nodes.append(field)
        elif isinstance(field, tuple):
            nodes += _nodes_in(field)
    return nodes


def walk(node: Node) -> Iterator[Node]:
    """The node and everything inside it, outermost first."""
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        pending.extend(reversed(children(current)))


def rewrite(node: Node, replacement: Callable[[Node], Node | None]) -> Node:
    """Replace, outermost first, each node for which `replacement` gives another."""

    def rebuilt(field: Any) -> Any:
        if isinstance(field, Node):
            return rewrite(field, replacement)
        return tuple(map(rebuilt, field)) if isinstance(field, tuple) else field

    replaced = replacement(node)
    return type(node)(*rebuilt(structs.astuple(node))) if replaced is None else replaced


class Words(Struct, frozen=True):
    """Prose on a line of mathematics."""

    text: str


class Mark(Struct, frozen=True):
    """What separates the statements on a line."""

    text: Literal["⇒", "⇔", ",", ";", ":", "."]


class Maths(Struct, frozen=True):
    """A statement or expression on a line. The first reading is the one to show."""

    readings: tuple[Node, ...]


class Unread(Struct, frozen=True):
    """What looks like mathematics but could not be read. `position` is within the line."""

    text: str
    position: int
    message: str


class Line(Struct, frozen=True):
    """A line of a page or a card. `remark` is a closing aside, which is shown but not checked."""

    pieces: tuple[Words | Mark | Maths | Unread, ...]
    remark: str = ""
