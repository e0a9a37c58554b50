"""Relations, sums, products and powers, by recursive descent."""

from abc import ABC, abstractmethod
from typing import cast

from derivcli.notation import spelling
from derivcli.notation.errors import MAX_NESTING, NotationError, nested_too_deeply
from derivcli.notation.reader.calls import built_in, left_of_numpy_product
from derivcli.notation.reader.cursor import Cursor
from derivcli.notation.reader.lexer import OPENERS, outermost
from derivcli.notation.tree import (
    Add,
    Blank,
    Call,
    Comparison,
    Derivative,
    Entry,
    Fraction,
    Node,
    Number,
    Power,
    Product,
    Relation,
    Series,
    Sign,
    Symbol,
    Transpose,
    inverse,
    negated,
    rewrite,
    walk,
)

_SIGNS = ("+", "-", "±", "∓")
_STARTS_FACTOR = frozenset({"symbol", "number", "function", "fraction", "∂", *OPENERS})
_MOST_AMBIGUOUS_FACTORS = 4


def product_of(factors: list[Node]) -> Node:
    return factors[0] if len(factors) == 1 else Product(tuple(factors))


def _as_series(terms: list[Node], position: int) -> tuple[int, Series]:
    """Where `e_1 + ... + e_m` starts among the terms, and the sum that it stands for."""
    labels = (node.label for node in walk(terms[-1]) if isinstance(node, Symbol))
    last = next((Symbol(label[0]) for label in labels if label.isalpha()), None)
    for place, term in enumerate(terms):
        if (general := _with_index(term)) != term:
            return place, Series("sum", general, ("i",), last and Number("1"), last)
    raise NotationError("I cannot tell how this goes on.", position, "Use sum_i.")


def _with_index(term: Node) -> Node:
    """The first term of `e_1^2 + ... + e_n^2`, made general."""

    def general(node: Node) -> Node | None:
        if isinstance(node, Symbol) and node.label in ("1", "11"):
            return Symbol(node.base, node.accent, "", ("i",) * len(node.label))
        return None

    return rewrite(term, general)


class Grammar(Cursor, ABC):
    """The operators between operands. `Operands` supplies the operands themselves."""

    depth = 0
    enclosure = ""  # the innermost open bracket or bar

    @abstractmethod
    def operand(self, *, in_denominator: bool = False) -> Node: ...

    @abstractmethod
    def arguments(self) -> tuple[list[Node], list[Node]]: ...

    def relation(self) -> Node:
        sides = [Blank() if self.token.kind in spelling.COMPARISONS else self.expression()]
        if self.token.kind == "|" and not self.enclosure:
            # `y | X ~ N(...)`: everything is conditional on the givens already.
            self.take()
            self.expression()
        comparisons = []
        while self.token.kind in spelling.COMPARISONS:
            comparisons.append(cast(Comparison, self.take().kind))
            sides.append(self.expression())
        return Relation(tuple(sides), tuple(comparisons)) if comparisons else sides[0]

    def expression(self) -> Node:
        first = self.accept(*_SIGNS)
        signs = [first.kind if first else "+"]
        terms = [self.product()]
        while sign := self.accept(*_SIGNS, "and_so_on"):
            signs.append(sign.kind)
            terms.append(self.product())
            if sign.kind == "and_so_on":
                place, series = _as_series(terms, sign.start)
                terms[place:], signs[place + 1 :] = [series], []
        total = Add(tuple(terms), cast(tuple[Sign, ...], tuple(signs)))
        node = terms[0] if signs == ["+"] else total
        return Fraction(node, self.below_the_line()) if self.accept("over") else node

    def below_the_line(self) -> Node:
        self.descend()
        denominator = self.expression()
        self.depth -= 1
        return denominator

    def product(self, *, in_series: bool = False) -> Node:
        factors = [self.signed_factor()]
        is_within_matrices = False
        while True:
            if self.token.kind == "/":
                if self.at_derivative_bar() or (in_series and not self.is_indexed_ahead()):
                    break
                self.take()
                factors = self.divided(product_of(factors))
            elif self.accept("solve"):
                left = product_of(factors)
                solver = Call("pinv", (left,)) if isinstance(left, Symbol) else inverse(left)
                factors = [solver, self.signed_factor()]
            elif times := self.accept("*"):
                factors.append(self.signed_factor())
                if times.text == "@" and not is_within_matrices:
                    factors[-2] = left_of_numpy_product(*factors[-2:])
                is_within_matrices = times.text == "@"
            elif self.at_factor():
                self.skip_letter_times()
                factors.append(self.factor())
            else:
                break
        return product_of(factors)

    def skip_letter_times(self) -> None:
        """An x with a space on each side may be a multiplication sign."""
        is_spaced = self.token.gap and self.peek().gap and self.peek().kind in _STARTS_FACTOR
        if (
            self.token.text == "x"
            and self.token.symbol == Symbol("x")
            and is_spaced
            and self.choose(2)
        ):
            self.take()

    def divided(self, numerator: Node) -> list[Node]:
        """`a/2b` has two common readings. The usual one divides by what is written close up."""
        factors = [self.signed_factor(in_denominator=True)]
        close_up = 1
        while self.at_factor():
            is_close = not self.token.gap and self.token.kind != "function"
            close_up += is_close and close_up == len(factors)
            factors.append(self.factor(in_denominator=self.token.kind != "function"))
        is_coefficient = isinstance(numerator, Number) and isinstance(factors[0], Number)
        usual = 1 if is_coefficient or not isinstance(factors[0], Number | Symbol) else close_up
        extents = [usual, *(n for n in range(len(factors), 0, -1) if n != usual)]
        extents = extents[:_MOST_AMBIGUOUS_FACTORS]
        extent = extents[self.choose(len(extents))] if len(extents) > 1 else 1
        return [Fraction(numerator, product_of(factors[:extent])), *factors[extent:]]

    def at_derivative_bar(self) -> bool:
        below = self.peek(2) if self.peek().kind == "(" else self.peek()
        return below.kind == "∂" and self.enclosure == "∂"

    def is_indexed_ahead(self) -> bool:
        """Whether the rest of this term has an index that is not another sum's own."""
        depth, inner_series = 0, None
        for token in self.tokens[self.position :]:
            depth += (token.kind in OPENERS) - (token.kind in OPENERS.values())
            is_over = token.kind in (*_SIGNS, ",", *spelling.COMPARISONS) and depth == 0
            if depth < 0 or is_over:
                return False
            if inner_series is not None and depth < inner_series:
                inner_series = None
            if token.kind == "function" and token.text in ("sum", "prod") and inner_series is None:
                inner_series = depth
            if token.symbol and token.symbol.indices and inner_series is None:
                return True
        return False

    def at_factor(self) -> bool:
        kind = self.token.kind
        if kind in ("|", "‖"):
            bars = sum(token.kind == kind for token in outermost(self.tokens, self.position))
            is_unpaired = bars % 2 == 1 and not (self.lenient and not self.enclosure)
            return self.enclosure != kind and not is_unpaired
        if (
            self.token.text == self.peek(-1).text == "1" and self.peek().kind == "'"
        ):  # the ones of `1 1'`
            return True
        if kind == "number" and self.peek(-1).kind == "number" and self.peek(-2).kind != "^":
            return self.peek(-2).kind == "-" and self.peek(-3).kind == "^"
        return kind in _STARTS_FACTOR

    def signed_factor(self, *, in_denominator: bool = False) -> Node:
        is_negative = False
        while sign := self.accept("-", "+"):
            is_negative ^= sign.kind == "-"
        factor = self.factor(in_denominator=in_denominator)
        return negated(factor) if is_negative else factor

    def factor(self, *, in_denominator: bool = False) -> Node:
        self.descend()
        node = self.postfixed(self.operand(in_denominator=in_denominator))
        if isinstance(node, Derivative) and node.body == Blank() and self.at_factor():
            node = Derivative(self.product(), node.variables)
        self.depth -= 1
        return node

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise nested_too_deeply(self.token.start)

    def postfixed(self, node: Node) -> Node:
        while token := self.accept("'", "^", "_", "!", "method"):
            match token.kind:
                case "'":
                    node = Transpose(node)
                case "^":
                    node = self.raised(node)
                case "_":
                    node = self.lowered(node)
                case "!":
                    node = Call("factorial", (node,))
                case _:
                    node = self.method(node, token.text)
        return node

    def raised(self, base: Node) -> Node:
        if self.take_plus():
            return Call("positive" if not isinstance(base, Symbol) else "pinv", (base,))
        is_code = self.peek(-1).text == "**"
        exponent = self.exponent()
        is_glued = (
            self.token.kind == "symbol" and not self.token.gap and self.peek(-1).kind == "number"
        )
        if base == Symbol("e") and is_glued and self.choose(2):
            exponent = Product((exponent, self.operand()))  # `e^2x`
        is_half = (
            self.token.kind == "/" and self.peek().text == "2" and not (self.token.gap or is_code)
        )
        if is_half and exponent in (Number("1"), negated(Number("1"))) and not self.choose(2):
            # Nobody raises to the power 1 and then halves.
            self.take()
            self.take()
            half = Fraction(Number("1"), Number("2"))
            exponent = half if isinstance(exponent, Number) else negated(half)
        return Power(base, exponent)

    def exponent(self) -> Node:
        self.descend()
        sign = self.accept("-", "+")
        node = self.operand()
        if self.accept("^"):
            node = self.raised(node)
        self.depth -= 1
        return negated(node) if sign and sign.kind == "-" else node

    def take_plus(self) -> bool:
        """The script of `(x)_+`, with or without braces."""
        kinds = [self.peek(ahead).kind for ahead in range(3)]
        is_bare = kinds[0] == "+" and (kinds[1] != "number" or self.peek().gap > 0)
        for _ in range(3 if kinds == ["{", "+", "}"] else is_bare):
            self.take()
        return is_bare or kinds == ["{", "+", "}"]

    def lowered(self, node: Node) -> Node:
        if self.take_plus():
            return Call("positive", (node,))
        opener = self.token
        script = self.arguments()[0] if opener.kind in OPENERS else [self.operand()]
        inner = node.base if isinstance(node, Power) else node
        if isinstance(inner, Call) and inner.function == "norm" and len(script) == 1:
            order = [] if script[0] == Number("2") else script
            norm = Call("norm", (inner.arguments[0], *order))
            return Power(norm, node.exponent) if isinstance(node, Power) else norm
        letters = tuple(part.base for part in script if isinstance(part, Symbol))
        if len(letters) != len(script) or not set(letters) <= spelling.INDEX_LETTERS:
            self.token = opener
            raise self.unexpected()
        if isinstance(node, Transpose) and isinstance(symbol := node.matrix, Symbol):
            return Transpose(Symbol(symbol.base, symbol.accent, symbol.label, letters))
        return Entry(node, letters)

    def method(self, node: Node, name: str) -> Node:
        if name in ("T", "I"):
            return Transpose(node) if name == "T" else inverse(node)
        if name.startswith("shape"):
            return Call("rows" if "0" in name else "cols", (node,))
        start = self.token.start
        function = spelling.FUNCTIONS.get(name, "transpose")
        return built_in(function, [node, *self.arguments()[0]], [], start)
