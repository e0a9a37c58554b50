"""The verdict on a typed derivation: is every line true, and is anything missing?"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import msgspec

from derivcli.checking.model.arrays import without_warnings
from derivcli.checking.model.scope import Definition, defined_symbol
from derivcli.checking.model.stage import FEW, Stage, Worlds, constant_ratio, same_value, stage_for
from derivcli.checking.page import patterns
from derivcli.checking.page.claims import Finding
from derivcli.checking.page.links import Link
from derivcli.checking.page.patterns import Chain
from derivcli.checking.page.reading import Reader
from derivcli.checking.verdicts import LineVerdict, PageVerdict
from derivcli.deck.items import Derivation, Model
from derivcli.errors import DerivError
from derivcli.notation.tree import Node, Number, Symbol, walk

MAX_LINES = 100
MAX_CHARACTERS = 8000

_ENDS_OPEN = re.compile(r"(?:[-+−=/·]|\\cdot|\\times)\s*(?:\\\\)?\s*$")
_OPENS_WITH_TERM = re.compile(r"\s*&?\s*(?:\\quad\s*)?(?:\+|[-−][^=<>]*$)")
_IS_BULLET = re.compile(r"\s*-+\s*(?:[A-Za-z]{2,}\s+[A-Za-z]{2,}|$)")


@without_warnings
def check_page(derivation: Derivation, lines: Sequence[str]) -> PageVerdict:
    if len(lines) > MAX_LINES or sum(map(len, lines)) > MAX_CHARACTERS:
        raise DerivError(f"A page has at most {MAX_LINES} lines and {MAX_CHARACTERS:,} characters.")
    stage = stage_for(derivation.model or Model())
    reader = Reader(stage)
    verdicts: list[LineVerdict] = []
    for text, span in _joined(lines):
        finding = reader.read(text)
        verdicts += [_line_verdict(finding, reader.notebook.worlds, derivation, stage)] * span
    statuses = [verdict.status for verdict in verdicts]
    missing = tuple(_missing(derivation, reader.chains, "\n".join(lines), stage))
    if "false" in statuses:
        return PageVerdict("wrong", tuple(verdicts), statuses.index("false") + 1, missing)
    if missing:
        return PageVerdict("incomplete", tuple(verdicts), missing=missing)
    is_sure = "unchecked" not in statuses and derivation.results
    return PageVerdict("complete" if is_sure else "undecided", tuple(verdicts))


def _line_verdict(
    finding: Finding, worlds: Worlds, derivation: Derivation, stage: Stage
) -> LineVerdict:
    link = finding.link
    if link and finding.status == "false":
        return LineVerdict("false", finding.message, _slip(link, worlds, derivation))
    for step in derivation.derivation:
        if link and step.approximate:
            own, there = read_alone(step.line, derivation, stage)
            if own.link and same_value(link.difference, worlds, own.link.difference, there):
                return LineVerdict("holds", "This is the card's own approximation.")
    return LineVerdict(finding.status, finding.message)


def _joined(lines: Sequence[str]) -> list[tuple[str, int]]:
    """An expression that runs on to the next line is judged whole, and marks both."""
    joined: list[tuple[str, int]] = []
    for text in lines:
        previous, span = joined[-1] if joined else ("", 0)
        runs_on = _OPENS_WITH_TERM.match(text) or _ENDS_OPEN.search(previous)
        is_maths = "=" in previous and "#" not in previous and not _IS_BULLET.match(text)
        if runs_on and is_maths and text.strip():
            joint = "\\ =" if text.lstrip().startswith("=") else "\\ "
            joined[-1] = (f"{previous.rstrip(joint)} {text.strip()}", span + 1)
        else:
            joined.append((text, 1))
    return joined


def _missing(derivation: Derivation, chains: list[Chain], text: str, stage: Stage) -> Iterator[str]:
    shown_at = {name: _last_shown(ways, chains, stage) for name, ways in derivation.results.items()}
    # What comes after the last result is a consequence of it, and no step towards it.
    places = [place for place in shown_at.values() if place is not None]
    before_the_end = chains[: max(places) + 1] if len(places) == len(shown_at) > 0 else chains
    working = [chain for chain in before_the_end if not _is_padding(chain, stage)]
    for name, ways in derivation.steps.items():
        if not patterns.is_shown(ways, text, working, stage):
            yield name
    for name, ways in derivation.results.items():
        if shown_at[name] is None and not patterns.is_shown(ways, text, [], stage):
            yield name


def _last_shown(ways: tuple[str, ...], chains: list[Chain], stage: Stage) -> int | None:
    for place, chain in reversed(list(enumerate(chains))):
        if patterns.is_shown(ways, "", [chain], stage, whole=True):
            return place
    return None


def _is_padding(chain: Chain, stage: Stage) -> bool:
    """Writing out one of the card's definitions derives nothing."""
    sides, scope = chain.relation.sides, stage.worlds.scope
    name = defined_symbol(sides[0])
    meaning = scope.meaning(name) if name else None
    if len(sides) != 2 or not isinstance(meaning, Definition):
        return False
    return _names_in(sides[1]) <= _names_in(meaning.body)


def _names_in(node: Node) -> set[Symbol]:
    return {inner.name for inner in walk(node) if isinstance(inner, Symbol)}


def _slip(false: Link, worlds: Worlds, derivation: Derivation) -> str | None:
    """Likeliest is the same false link, then the same wrong value, then a rearrangement."""
    likeness: dict[str, int] = {}
    for says, known, there in _known_slips(msgspec.json.encode(derivation)):
        is_same_start = same_value(false.left, worlds, known.left, there)
        is_same_end = same_value(false.right, worlds, known.right, there)
        if is_same_end and (is_same_start or not isinstance(known.right, Symbol | Number)):
            likeness[says] = 2 + is_same_start
        elif ratio := constant_ratio(
            false.difference, worlds.plain[:FEW], known.difference, there.plain
        ):
            likeness[says] = round(abs(ratio), 6) == 1
    return max(filter(likeness.get, likeness), key=likeness.__getitem__, default=None)


@without_warnings
def warm_up(derivation: Derivation) -> None:
    """Does ahead of time the work that any page of this card will need."""
    _known_slips(msgspec.json.encode(derivation))
    check_page(derivation, [step.line for step in derivation.derivation])


@lru_cache(maxsize=32)
def _known_slips(encoded_derivation: bytes) -> list[tuple[str, Link, Worlds]]:
    derivation = msgspec.json.decode(encoded_derivation, type=Derivation)
    stage = stage_for(derivation.model or Model())
    read = ((slip.says, *read_alone(slip.wrong, derivation, stage)) for slip in derivation.slips)
    return [(says, finding.link, worlds) for says, finding, worlds in read if finding.link]


def read_alone(line: str, derivation: Derivation, stage: Stage) -> tuple[Finding, Worlds]:
    """One line of a card, with the abbreviations of its reference but none of its assumptions."""
    reader = Reader(stage)
    reader.define_as_in([step.line for step in derivation.derivation])
    return reader.read(line), reader.notebook.worlds
