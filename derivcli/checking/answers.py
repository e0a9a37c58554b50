"""From what was typed at a formula's prompt to the expressions that are offered as the answer."""

import re
from itertools import islice
from typing import NamedTuple

from derivcli.checking.model.scope import defined_symbol
from derivcli.notation import english
from derivcli.notation.english import with_signs_for_words
from derivcli.notation.errors import MAX_CHARACTERS, NotationError
from derivcli.notation.lines import read_next_line
from derivcli.notation.parser import readings
from derivcli.notation.statements import Statement, as_relation, statements_of
from derivcli.notation.tree import (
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
    Words,
    piecewise,
    rewrite,
    walk,
)
from derivcli.notation.vocabulary import Vocabulary

_AROUND_THE_ANSWER = re.compile(r"^[A-Za-z' ]{12,}:|,? (?:since|because) .*")
_RANGE = re.compile(r"\b(?:from|between) ([^ ]+(?: [^ ]+)*?) (?:to|and) (.+)")
_LABEL = re.compile(r"[^=:<>]{1,24}[=:]")
_EQUATING = frozenset("=≈→~∈")


class Answer(NamedTuple):
    readings: list[Node]
    has_loose_words: bool = False  # words were passed over, and might have mattered


def read_answer(text: str, vocabulary: Vocabulary) -> Answer:
    """One expression or chain, perhaps with a lead-in, working, a remark or abbreviations."""
    try:
        found = readings(text, vocabulary)
    except NotationError as error:
        if answer := _within_a_sentence(text, vocabulary):
            return answer
        label = _LABEL.match(text)
        if not label or error.position >= label.end():
            raise
        # The left side is only a name for the answer, so it need not be understood.
        found = readings(" " * label.end() + text[label.end() :], vocabulary)
    symbols = [it for it in walk(found[0]) if isinstance(it, Symbol) and it.base != "pi"]
    is_clear = all(symbol.name in vocabulary.names for symbol in symbols)
    is_clear &= "=→=" not in "".join(as_relation(found[0]).comparisons)  # that arrow is "so"
    return (not is_clear and _within_a_sentence(text, vocabulary)) or Answer(found)


def _within_a_sentence(text: str, vocabulary: Vocabulary) -> Answer | None:
    if len(text) > MAX_CHARACTERS:
        return None
    text = _RANGE.sub(r"[\1, \2]", _AROUND_THE_ANSWER.sub("", text))
    line, _ = read_next_line(with_signs_for_words(text.replace("zero vector", "0")), vocabulary)
    statements = statements_of(line)
    if any(isinstance(piece, Unread) for piece in line.pieces) or not statements:
        return None
    if by_cases := _piecewise(statements):
        return Answer([by_cases])
    abbreviations: dict[Node, Node] = {}
    offered = []
    for statement in statements:
        if _is_abbreviation(statement, statements, vocabulary):
            name, meaning = statement.relation.sides[:2]
            abbreviations[name] = meaning
        elif not (statement.leads_on or statement.is_defining or statement.is_supposed):
            offered.append(statement)
    answer = _the_one_meant(offered)
    if answer is None or answer.is_cut_short or answer.is_cut_off or answer.is_doubted:
        return None
    # What holds only on a condition, as in "... = 2Aw if A is symmetric", is not the answer.
    chains = [as_relation(it) for it in answer.readings if answer.is_conditional]
    shorter = tuple(
        Relation(it.sides[:-1], it.comparisons[:-1])
        for it in chains
        if it.sides[1:] and not is_label(it.sides[-2])
    )
    words = {
        word for it in line.pieces if isinstance(it, Words) for word in it.text.lower().split()
    }
    found = [_written_out(reading, abbreviations) for reading in shorter or answer.readings]
    return Answer(found, has_loose_words=not words <= english.HARMLESS)


def _written_out(node: Node, abbreviations: dict[Node, Node]) -> Node:
    for _ in abbreviations:  # one may use another
        node = rewrite(node, abbreviations.get)
        if len(list(islice(walk(node), MAX_CHARACTERS + 1))) > MAX_CHARACTERS:
            raise NotationError("Written out, this is too long.", 0)
    return node


def _is_abbreviation(
    statement: Statement, statements: list[Statement], vocabulary: Vocabulary
) -> bool:
    relation = statement.relation
    name = defined_symbol(relation.sides[0]) if relation.comparisons[:1] == ("=",) else None
    others = (other.relation for other in statements if other is not statement)
    is_used = any(node == name for other in others for node in walk(other))
    if (
        statement is statements[-1]
        and statement.clause == 0
        and statements[0].leads_on
        and not statement.is_defining
    ):
        return False
    follows_a_comma = statement is not statements[0] and not any(it.leads_on for it in statements)
    is_offered = statement.is_defining or (
        follows_a_comma and not statements[0].relation.comparisons
    )
    return name is not None and is_used and (is_offered or name.name not in vocabulary.names)


def _the_one_meant(offered: list[Statement]) -> Statement | None:
    """Asides, names in passing and earlier working give way; two rival answers are refused."""
    for is_aside in (
        lambda it: it.is_conditional,
        lambda it: not it.relation.comparisons and is_label(it.readings[0]),
    ):
        offered = [statement for statement in offered if not is_aside(statement)] or offered
    subjects = {it.relation.sides[0] for it in offered if it.relation.comparisons}
    is_working = len(subjects) == len(offered) > 0
    return offered[-1] if len(offered) == 1 or is_working else None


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
