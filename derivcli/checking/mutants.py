"""An expression with one small thing changed: a sign, a factor, a transpose or an index."""

from collections.abc import Callable, Iterator
from itertools import count, islice

from derivcli.notation.tree import (
    ONE,
    TWO,
    ZERO,
    Add,
    Call,
    Node,
    Number,
    Power,
    Product,
    Sign,
    Symbol,
    Transpose,
    negated,
    product_of,
    rewrite,
    walk,
)

_MOST = 12  # of each kind, so that a long line costs no more than a few short ones


def sign_flips(node: Node) -> Iterator[Node]:
    return _changed(node, _flipped)


def mutants(node: Node) -> Iterator[tuple[str, Node]]:
    if node == ZERO:
        return
    if isinstance(node, Call) and node.function == "N":
        yield from (("factor", mutant) for mutant in _changed(node, _without_a_factor))
        return
    yield from (("sign", mutant) for mutant in [*sign_flips(node)] or [negated(node)])
    yield "factor", Product((TWO, *(node.factors if isinstance(node, Product) else [node])))
    yield from (("factor", mutant) for mutant in _changed(node, _without_a_factor))
    yield from (("transpose", mutant) for mutant in _changed(node, _untransposed))
    yield from (("index", mutant) for mutant in _changed(node, _reindexed))


def _changed(node: Node, changes: Callable[[Node], Iterator[Node]]) -> Iterator[Node]:
    places = ((place, new) for place, inner in enumerate(walk(node)) for new in changes(inner))
    return (_replaced(node, place, new) for place, new in islice(places, _MOST))


def _replaced(node: Node, place: int, new: Node) -> Node:
    visited = count()
    return rewrite(node, lambda _: new if next(visited) == place else None)


def _flipped(node: Node) -> Iterator[Node]:
    if isinstance(node, Add) and node.terms != (ONE,):
        for place, sign in enumerate(node.signs):
            other: Sign = "-" if sign == "+" else "+"
            signs = (*node.signs[:place], other, *node.signs[place + 1 :])
            yield node.terms[0] if signs == ("+",) else Add(node.terms, signs)


def _without_a_factor(node: Node) -> Iterator[Node]:
    if isinstance(node, Product) and isinstance(node.factors[0], Number):
        yield product_of(node.factors[1:])
    if isinstance(node, Power) and node.exponent == TWO:
        yield node.base


def _untransposed(node: Node) -> Iterator[Node]:
    if isinstance(node, Transpose):
        yield node.matrix


def _reindexed(node: Node) -> Iterator[Node]:
    if isinstance(node, Symbol) and node.indices:
        other = "k" if node.indices[0] == "j" else "j"
        yield node.with_indices((other, *node.indices[1:]))
