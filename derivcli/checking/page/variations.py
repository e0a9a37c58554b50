"""Readings of a statement that its grammar does not suggest, but its meaning may."""

from contextlib import suppress

from derivcli.checking.model.domains import Domain
from derivcli.checking.model.failures import NoValue
from derivcli.checking.model.moments import is_sample
from derivcli.checking.page.naming import unknown_in
from derivcli.checking.page.notebook import Notebook
from derivcli.notation.tree import (
    Apply,
    Derivative,
    Extremum,
    Node,
    Number,
    Product,
    Relation,
    Symbol,
    Transpose,
    rewrite,
    walk,
)

_ONE = Number("1")
_ONES = Symbol("iota")  # a model that defines this says how long a column of ones is


def variations(readings: tuple[Node, ...], notebook: Notebook) -> list[Node]:
    found = [rewrite(it, lambda node: _over_the_variable(node, notebook)) for it in readings]
    if borrowed := _borrowed_for_the_variable(found[0], notebook):
        notebook.borrowed = borrowed
    if notebook.borrowed:
        renaming: dict[Node, Node] = {notebook.borrowed: Symbol(notebook.stage.model.variable)}
        found.insert(0 if borrowed else len(found), rewrite(found[0], renaming.get))
    first = found[0]
    has_row_of_ones = any(
        isinstance(node, Transpose) and isinstance(node.matrix, Number) for node in walk(first)
    )
    found.insert(0 if has_row_of_ones else len(found), rewrite(first, _ones_as_a_column))
    found.append(_entry_by_entry(first, notebook))
    if isinstance(first, Relation) and isinstance(opening := first.sides[0], Extremum):
        # "min L = ..." often says only what is being minimised.
        found.append(Relation((opening.body, *first.sides[1:]), first.comparisons))
    return list(dict.fromkeys(found))


def _borrowed_for_the_variable(node: Node, notebook: Notebook) -> Symbol | None:
    """Many books minimise over beta, which on the card is the truth behind the data."""
    name, world = notebook.stage.model.variable, notebook.worlds.plain[0]
    variables: list[Node] = []
    for inner in walk(node):
        variables += inner.variables if isinstance(inner, Derivative | Extremum) else ()
    if isinstance(node, Relation) and isinstance(head := node.sides[0], Apply):
        variables += head.arguments
    usual = world.scope.meaning(Symbol(name))
    for symbol in (it for it in variables if name and isinstance(it, Symbol)):
        meaning = world.scope.meaning(symbol)
        is_alike = (
            isinstance(meaning, Domain)
            and isinstance(usual, Domain)
            and meaning.sizes == usual.sizes != ()
        )
        if is_alike and not notebook.is_solved_for(symbol) and symbol not in notebook.own:
            return symbol
    return None


def _over_the_variable(node: Node, notebook: Notebook) -> Node | None:
    """`argmin_t`, with a dummy t, is an optimum over the model's own variable."""
    if not isinstance(node, Extremum) or len(node.variables) != 1:
        return None
    dummy, name = node.variables[0], notebook.stage.model.variable
    if not name or not unknown_in(dummy, notebook):
        return None
    is_per_entry = any(isinstance(it, Symbol) and "j" in it.indices for it in walk(node.body))
    variable = Symbol(name, indices=("j",) * is_per_entry)
    return rewrite(node, lambda inner: variable if inner == dummy else None)


def _entry_by_entry(node: Node, notebook: Notebook) -> Node:
    """In `vdd = v - vbar_i`, the names with no index mean one observation too."""
    model, world = notebook.stage.model, notebook.worlds.plain[0]
    is_mixed = any(isinstance(it, Symbol) and it.indices for it in walk(node))
    if not (model.sample and is_mixed) or any(isinstance(it, Transpose) for it in walk(node)):
        return node

    def indexed(inner: Node) -> Node | None:
        with suppress(NoValue):
            if (
                isinstance(inner, Symbol)
                and not inner.indices
                and is_sample(world.array(inner), world)
            ):
                return Symbol(
                    inner.base, inner.accent, inner.label, ("i", "t") if model.groups else ("i",)
                )
        return None

    return rewrite(node, indexed)


def _ones_as_a_column(node: Node) -> Node | None:
    """`1'e`, `X'1` and `11'`."""
    if node == Transpose(Number("11")):
        return Product((_ONES, Transpose(_ONES)))
    if node == Transpose(_ONE):
        return Transpose(_ONES)
    if isinstance(node, Product) and _ONE in node.factors:
        factors = (_ONES if it == _ONE else rewrite(it, _ones_as_a_column) for it in node.factors)
        return Product(tuple(factors))
    return None
