"""Brackets, functions, sums and derivatives: what stands between the operators."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, cast

from derivcli.notation import spelling
from derivcli.notation.errors import NotationError
from derivcli.notation.reader.calls import array_of, built_in, piecewise
from derivcli.notation.reader.grammar import Grammar, product_of
from derivcli.notation.reader.lexer import OPENERS, Token, closer_of, outermost
from derivcli.notation.tree import (
    Add,
    Apply,
    Blank,
    Call,
    Derivative,
    Extremum,
    Fraction,
    Gradient,
    Matrix,
    Node,
    Number,
    Power,
    Product,
    Relation,
    Series,
    Symbol,
    Transpose,
    Vector,
    negated,
    walk,
)

_TWO = Number("2")


class Operands(Grammar):
    def operand(self, *, in_denominator: bool = False) -> Node:
        token = self.token
        if token.kind in OPENERS:
            return self.bracket()
        if token.kind == "end" and self.lenient:
            return Blank()
        if not self.accept("symbol", "number", "function", "fraction", "∂", "|", "‖"):
            raise self.unexpected()
        if token.symbol:
            return self.named(token.symbol)
        match token.kind:
            case "number":
                return self.number(token.text)
            case "function":
                return self.function(token, in_denominator)
            case "fraction":
                return self.latex_fraction()
            case "∂":
                return self.derivative()
        with self.inside(token.kind):
            inner = self.expression()
        self.close(token)
        return Call("abs" if token.kind == "|" else "norm", (inner,))

    @contextmanager
    def inside(self, enclosure: str) -> Iterator[None]:
        outer, self.enclosure = self.enclosure, enclosure
        yield
        self.enclosure = outer

    def in_next_bracket(self) -> list[Token]:
        return list(outermost(self.tokens, self.position + 1)) if self.token.kind in OPENERS else []

    def listed(self) -> list[Node]:
        entries = [self.relation()]
        while self.accept(",", "&") or (self.enclosure == "[" and self.token.kind == "number"):
            entries.append(self.relation())
        return entries

    def arguments(self) -> tuple[list[Node], list[Node]]:
        """A bracket's entries, and those after a bar."""
        opener = self.take()
        with self.inside(opener.kind):
            entries = [] if self.token.kind == OPENERS[opener.kind] else self.listed()
            given = self.listed() if self.accept("|") else []
        self.close(opener)
        return entries, given

    def bracket(self) -> Node:
        opener = self.take()
        if "cases" in opener.text:
            return self.cases(opener)
        with self.inside(opener.kind):
            rows = [self.listed()]
            while self.accept(";"):
                rows.append(self.listed())
        self.close(opener)
        first = rows[0]
        if len(set(map(len, rows))) > 1:
            raise NotationError("The rows of this matrix differ in length.", opener.start)
        if len(rows) > 1:
            return Matrix(tuple(map(tuple, rows)))
        if opener.kind == "⟨" and len(first) == 2:
            return Product((Transpose(first[0]), first[1]))
        is_row = opener.kind == "[" and isinstance(first[0], Vector)
        return array_of(first) if len(first) > 1 or is_row else first[0]

    def named(self, symbol: Symbol) -> Node:
        if symbol == Symbol("I") and self.has_comparison_next():
            return self.indicator()
        if symbol.name not in self.vocabulary.functions:
            return symbol
        ahead = "".join(
            self.peek(k).text if self.peek(k).kind != "symbol" else "x" for k in range(6)
        )
        if ahead.startswith(("^2(x", "^{2}(x")):  # `Bias^2(f_hat)`
            self.take()
            exponent = self.exponent()
            return Power(Apply(symbol, tuple(self.arguments()[0])), exponent)
        inside = self.in_next_bracket()
        if not inside:
            return symbol
        # `L(w + d)` is a call and `Var_naive (1 + rho)` a product, but either might be the other.
        is_plain = (
            all(token.kind in ("symbol", ",", "(", ")") for token in inside) or len(inside) == 1
        )
        is_plain |= any(token.kind == "," for token in inside)
        is_likelier = self.token.kind == "(" and not self.token.gap and inside[0].kind != "number"
        is_call = is_plain or is_likelier != bool(self.choose(2))
        return Apply(symbol, tuple(self.arguments()[0])) if is_call else symbol

    def has_comparison_next(self) -> bool:
        return any(token.kind in spelling.COMPARISONS for token in self.in_next_bracket())

    def number(self, text: str) -> Node:
        """`1[y > 0]` is an indicator, `1_n` a column of ones and `0_p` one of zeros."""
        has_script = text in ("0", "1") and self.accept("_")
        if text == "1" and self.has_comparison_next():
            return self.indicator()
        if not has_script:
            return Number(text)
        size = self.operand()
        return Call("ones", (size,)) if text == "1" else Number(text)

    def cases(self, opener: Token) -> Node:
        """LaTeX's `cases`: a value and its condition on each row."""
        rows: list[tuple[Node, Node | None]] = []
        while not self.accept("}") and self.token.kind != "end":
            value = self.expression()
            while self.accept(",", "&"):
                pass
            rows.append((value, None if self.token.kind in (";", "}", ".") else self.relation()))
            while self.accept(",", ";", "."):
                pass
        if not rows:
            raise NotationError("These cases are empty.", opener.start)
        return piecewise(rows)

    def indicator(self) -> Node:
        return Call("indicator", (self.bracket(),))

    def function(self, token: Token, in_denominator: bool) -> Node:
        name = token.text
        has_comma = any(inner.kind == "," for inner in self.in_next_bracket())
        if name in ("sum", "prod"):
            return self.series(cast(Literal["sum", "prod"], name), in_denominator)
        if name in ("grad", "hess"):
            return self.gradient(2 if name == "hess" else 1)
        if name in ("argmin", "argmax") or (name in ("min", "max") and not has_comma):
            variables = self.subscript()
            operator = cast(Literal["min", "max", "argmin", "argmax"], name)
            return Extremum(operator, self.expression(), tuple(variables))
        script = self.subscript()
        if name == "plim":
            return Call(name, (self.product(),))
        if name == "sqrt" and [self.peek(ahead).kind for ahead in (0, 2, 3)] == ["[", "]", "{"]:
            degree = self.bracket()
            return Power(self.bracket(), Fraction(Number("1"), degree))
        exponent = self.exponent() if self.accept("^") else None
        arguments, given = self.function_arguments(name)
        call = built_in(name, arguments + script * (name == "log"), given, token.start)
        if exponent == negated(Number("1")) and name in ("sin", "cos", "tan"):
            return Call(f"a{name}", tuple(arguments))
        if exponent == negated(Number("1")) and name == "Phi":
            return Call("qnorm", tuple(arguments))
        return call if exponent is None else Power(call, exponent)

    def subscript(self) -> list[Node]:
        if not self.accept("_"):
            return []
        if self.token.kind in OPENERS:
            return self.arguments()[0]
        return [symbol] if (symbol := self.token.symbol) and self.take() else [self.operand()]

    def function_arguments(self, name: str) -> tuple[list[Node], list[Node]]:
        if self.token.kind not in OPENERS:
            factors = [self.signed_factor()]
            while self.at_factor() and self.token.kind in ("symbol", "number"):
                # `log 2 pi` and `√n p` may or may not stop at the first factor.
                if (name == "sqrt") != bool(self.choose(2)):
                    break
                factors.append(self.factor())
            return [product_of(factors)], []
        is_round = self.token.kind == "("
        arguments, given = self.arguments()
        # `E(a - b)^2` and `E(a)'(b)` usually mean the mean of all that follows.
        is_open = name == "E" and is_round and len(arguments) == 1 and self.token.kind in ("^", "'")
        if is_open and isinstance(arguments[0], Add) != bool(self.choose(2)):
            factors = [self.postfixed(arguments[0])]
            while isinstance(factors[0], Transpose) and self.at_factor():
                factors.append(self.factor())
            return [product_of(factors)], given
        return arguments, given

    def series(self, operator: Literal["sum", "prod"], in_denominator: bool) -> Node:
        indices, lower, condition = _range_of(self.subscript(), self.token.start)
        other = condition.sides[1] if condition and condition.comparisons[0] != "∈" else None
        if isinstance(other, Symbol) and other.base not in indices and self.choose(2):
            indices += (other.base,)  # `sum_{i != j}` may run over both
        upper = self.operand() if self.accept("^") else None
        if not indices and self.is_power_of_series():
            return Series(operator, self.bracket())
        if not in_denominator:
            body = self.product(in_series=operator == "sum")
            return Series(operator, body, indices, lower, upper, condition)
        # In `a/sum x_i^2 (1 + r)`, the last factor is no part of the denominator.
        factors = [self.factor()]
        while self.token.kind == "*" or self.at_factor():
            is_indexed = any(isinstance(n, Symbol) and n.indices for n in walk(factors[-1]))
            if not self.is_indexed_ahead() and (is_indexed or self.token.kind == "*"):
                break
            self.accept("*")
            factors.append(self.factor())
        return Series(operator, product_of(factors), indices, lower, upper, condition)

    def is_power_of_series(self) -> bool:
        """`sum(x)^2` squares the sum, but `sum(x_i - xbar)^2` usually squares each term."""
        closer = closer_of(self.tokens, self.position) if self.token.kind == "(" else None
        if closer is None or self.token.gap or self.tokens[closer + 1].kind != "^":
            return False
        inside = self.in_next_bracket()
        has_terms = any(token.kind in ("+", "-") for token in inside)
        if not has_terms and not any(token.symbol and token.symbol.indices for token in inside):
            return True
        return has_terms == bool(self.choose(2))

    def gradient(self, order: int) -> Node:
        variables = self.subscript()
        if self.accept("^"):
            order = 2 if self.exponent() == _TWO else order
        variables = variables or self.subscript()
        return Gradient(self.product(), variables[0] if variables else None, order)

    def latex_fraction(self) -> Node:
        if self.token.kind == "{" and self.peek().kind == "∂":
            opener = self.take()
            self.take()
            order = self.derivative_order()
            with self.inside("{"):
                body = Blank() if self.token.kind == "}" else self.expression()
            self.close(opener)
            return Derivative(body, self.derivative_variables(order))
        self.descend()
        fraction = Fraction(self.operand(), self.operand())
        self.depth -= 1
        return fraction

    def derivative(self) -> Node:
        if variables := self.subscript():  # `∂_w L`
            return Derivative(self.product(), tuple(variables))
        order = self.derivative_order()
        with self.inside("∂"):
            body = Blank() if self.token.kind == "/" else self.product()
        if not self.accept("/"):
            raise NotationError(
                "This derivative has no variable.", self.token.start, "Write dL/dw."
            )
        return Derivative(body, self.derivative_variables(order))

    def derivative_order(self) -> int:
        if self.accept("^"):
            return 2 if self.exponent() == _TWO else 1
        return 2 if self.token.text == "2" and not self.token.gap and self.take() else 1

    def derivative_variables(self, order: int) -> tuple[Node, ...]:
        opener = self.accept("(", "{")
        variables: list[Node] = []
        while len(variables) < order and self.accept("∂"):
            variable = symbol if (symbol := self.token.symbol) and self.take() else self.operand()
            is_squared = self.accept("^") and self.exponent() == _TWO
            self.accept("'")
            if is_squared and order == 2 and not variables:
                variables += [variable, variable]
            else:
                variables.append(Power(variable, _TWO) if is_squared else variable)
        if not variables and not self.lenient:
            raise self.unexpected()
        if opener:
            self.close(opener)
        return tuple(variables or [Blank()])


def _range_of(
    script: list[Node], position: int
) -> tuple[tuple[str, ...], Node | None, Relation | None]:
    """The indices, lower limit and condition in a sum's subscript."""
    indices: list[str] = []
    lower = condition = None
    for part in script:
        index = part.sides[0] if isinstance(part, Relation) else part
        if not isinstance(index, Symbol) or len(index.base) > 1:
            raise NotationError("A sum runs over an index.", position, "Write sum_i.")
        indices += [index.base] * (index.base not in indices)
        if isinstance(part, Relation) and part.comparisons == ("=",):
            lower = part.sides[1]
        elif isinstance(part, Relation):
            condition = part
    return tuple(indices), lower, condition
