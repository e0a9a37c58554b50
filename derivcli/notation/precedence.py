"""Where brackets go. Every printer asks here, so that none of them loses a grouping."""

from enum import IntEnum

from derivcli.notation.tree import (
    Add,
    Call,
    Derivative,
    Entry,
    Extremum,
    Fraction,
    Gradient,
    Node,
    Number,
    Power,
    Product,
    Relation,
    Series,
    Transpose,
)


class Binding(IntEnum):
    """How tightly an expression holds together, loosest first."""

    RELATION = 0
    EXTREMUM = 1  # argmin takes in all the terms that follow it
    SUM = 2
    PREFIX = 3  # Σ, ∇ and plim take in all the factors that follow them
    QUOTIENT = 4
    PRODUCT = 5
    STACKED = 6  # a fraction with a bar
    POSTFIX = 7
    ATOM = 8


# The loosest expression that may stand in each place without brackets.
SIDE = Binding.EXTREMUM
TERM = Binding.PREFIX
NUMERATOR = Binding.PRODUCT
DENOMINATOR = Binding.POSTFIX
BASE = Binding.ATOM


def binding(node: Node, *, stacked: bool) -> Binding:
    """`stacked` says that fractions are drawn with a bar, which groups without brackets."""
    match node:
        case Relation():
            return Binding.RELATION
        case Extremum():
            return Binding.EXTREMUM
        case Add():
            return Binding.SUM
        case Series() | Gradient() | Call(function="plim", arguments=(_,), given=()):
            return Binding.PREFIX
        case Fraction() | Derivative():
            return Binding.STACKED if stacked else Binding.QUOTIENT
        case Product(factors):
            return Binding.PREFIX if _is_prefix(factors[-1]) else Binding.PRODUCT
        case Power() | Transpose() | Entry() | Call(function="factorial" | "positive" | "sqrt"):
            return Binding.POSTFIX
        case Number(text) if "e" in text.lower():
            return Binding.POSTFIX
    return Binding.ATOM


def _is_prefix(node: Node) -> bool:
    return not isinstance(node, Product) and binding(node, stacked=False) == Binding.PREFIX


def needs_brackets(node: Node, place: Binding, *, stacked: bool) -> bool:
    return binding(node, stacked=stacked) < place


def factor_places(product: Product) -> list[Binding]:
    """A Σ may go bare only as the last factor, where nothing follows for it to take in."""
    last = Binding.PREFIX if _is_prefix(product.factors[-1]) else Binding.STACKED
    return [Binding.STACKED] * (len(product.factors) - 1) + [last]


def body_place(operator: Node, body: Node) -> Binding:
    """The place of what follows Σ, ∇, plim or argmin."""
    match operator:
        case Extremum():
            return TERM
        case Series():
            return Binding.PREFIX if isinstance(body, Series) else Binding.PRODUCT
    return Binding.STACKED
