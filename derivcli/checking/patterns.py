"""Looking on a page for a step, a result or an assumption, however it was written."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from derivcli.checking.links import links_of
from derivcli.checking.stage import Stage, Worlds, constant_ratio
from derivcli.checking import arrays
from derivcli.checking.failures import NoValue
from derivcli.notation.parser import parse
from derivcli.notation.tree import Add, Blank, Node, Number, Product, Relation, Symbol, walk

_WORDS = re.compile(r"[a-z][a-z -]{2,}")
_LONGEST_RUN = 8  # of factors or terms, within which every part is looked at


class Chain(NamedTuple):
    """Sides that a page has related, with the definitions in force where it did."""

    relation: Relation
    worlds: Worlds


def is_words(pattern: str, stage: Stage) -> bool:
    names = (word for word in pattern.split() if stage.vocabulary.find(Symbol(word)))
    return bool(_WORDS.fullmatch(pattern)) and not any(names)


def says(pattern: str, text: str) -> bool:
    """Whether some word starts with the pattern, and is not negated."""
    stem = re.escape(pattern).replace("sced", "s[ck]ed")
    return re.search(rf"(?<!non-)(?<!not )(?<!no )(?<!without )\b{stem}", text.lower()) is not None


def states(pattern: str, chain: Chain, stage: Stage) -> bool:
    """An expression must be a whole side; a relation, two sides or a rearrangement of them."""
    wanted = parse(pattern, stage.vocabulary)
    sides = [side for side in chain.relation.sides if side != Blank()]
    if not isinstance(wanted, Relation):
        return any(_is_written_as(side, chain, wanted, stage) for side in sides)
    first, second = (
        {s for s in sides if _is_written_as(s, chain, it, stage)} for it in wanted.sides[:2]
    )
    if first and second and len(first | second) > 1:
        return True
    difference = links_of(wanted)[0].difference
    is_about_a_name = any(isinstance(side, Symbol) for side in wanted.sides)
    return any(
        _is_multiple(link.difference, chain, difference, stage)
        for link in links_of(chain.relation)
        if not (
            is_about_a_name and isinstance(link.left, Symbol) and isinstance(link.right, Symbol)
        )
    )


def contains(pattern: str, chain: Chain, stage: Stage) -> bool:
    """An expression may be any part of the chain, up to a constant."""
    wanted = parse(pattern, stage.vocabulary)
    if isinstance(wanted, Relation):
        return states(pattern, chain, stage)
    return any(_is_multiple(part, chain, wanted, stage) for part in _parts(chain.relation))


def _parts(relation: Relation) -> Iterator[Node]:
    for node in dict.fromkeys(node for side in relation.sides for node in walk(side)):
        if isinstance(node, Symbol | Number):
            continue
        yield node
        if isinstance(node, Product) and len(node.factors) <= _LONGEST_RUN:
            for start, end in combinations(range(len(node.factors) + 1), 2):
                if 1 < end - start < len(node.factors):
                    yield Product(node.factors[start:end])
        if isinstance(node, Add) and 2 < len(node.terms) <= _LONGEST_RUN:
            for start in range(len(node.terms) - 1):
                yield Add(node.terms[start : start + 2], node.signs[start : start + 2])


def _is_multiple(node: Node, chain: Chain, wanted: Node, stage: Stage) -> bool:
    return constant_ratio(node, chain.worlds.twisted, wanted, stage.worlds.twisted) is not None


def _is_written_as(side: Node, chain: Chain, wanted: Node, stage: Stage) -> bool:
    # A card's own name for a result has the result's value, but does not state it.
    is_card_name = isinstance(side, Symbol) and side.name in stage.vocabulary.names
    if is_card_name and not isinstance(wanted, Symbol):
        own = stage.worlds.scope.meaning(side) if isinstance(side, Symbol) else None
        if isinstance(side, Symbol) and chain.worlds.scope.meaning(side) is own:
            return False
    try:
        pairs = zip(chain.worlds.twisted, stage.worlds.twisted, strict=True)
        return all(
            arrays.are_equal(mine.value(side), theirs.value(wanted)) for mine, theirs in pairs
        )
    except NoValue:
        return False
