"""One chain such as `a = b = c`: each link is a definition, a supposition or a claim."""

from collections.abc import Iterable, Iterator
from itertools import islice

from derivcli.checking.model.domains import Domain
from derivcli.checking.model.scope import (
    Definition,
    Meaning,
    Noise,
    Size,
    defined_symbol,
    definition,
)
from derivcli.checking.model.stage import same_value
from derivcli.checking.page import naming
from derivcli.checking.page.claims import Finding, judge, quietly_holds
from derivcli.checking.page.links import Leeway, Link, links_of
from derivcli.checking.page.notebook import Notebook
from derivcli.notation import english
from derivcli.notation.plain import to_plain
from derivcli.notation.statements import Statement
from derivcli.notation.tree import Blank, Call, Node, Number, Product, Relation, Symbol, walk

_MAX_GUESSES = 25
_IN_DOUBT = Finding("unchecked", "Not checked: the words around it may change its sense.")
_TOO_MANY = Finding("unchecked", "Not checked: the page has too many steps.")


def chain_findings(
    relation: Relation, statement: Statement, notebook: Notebook, leeway: Leeway
) -> Iterator[Finding]:
    links = links_of(relation)
    opens = statement.relation.sides[0] != Blank()
    anchor = None  # the last side that had a value, to carry the chain past one that has none
    for place, link in enumerate(links):
        if Blank() in (link.left, link.right):
            continue
        if not notebook.links_left:
            yield _TOO_MANY
            return
        notebook.links_left -= 1
        is_first, is_last = place == 0 and opens, place == len(links) - 1
        finding = _finding(link, statement, notebook, leeway, is_first=is_first)
        is_partial = (is_first and statement.is_cut_off) or (is_last and statement.is_cut_short)
        is_in_doubt = is_partial or statement.is_doubted or notebook.is_hypothetical
        is_gap = finding.status == "unchecked" and link.comparison == "="
        if is_gap and anchor is not None:
            bridged = judge(link._replace(left=anchor), notebook, leeway)
            finding = bridged if bridged.status == "false" else finding
        anchor = (anchor or link.left) if is_gap and not is_partial else None
        if (
            finding.status == "false"
            and statement.is_conditional
            and isinstance(link.right, Number)
            and isinstance(link.left, Symbol)
        ):
            finding = Finding("prose")  # "y = 1 when it is positive"
        yield _IN_DOUBT if finding.status == "false" and is_in_doubt else finding


def _finding(
    link: Link, statement: Statement, notebook: Notebook, leeway: Leeway, *, is_first: bool
) -> Finding:
    unknown = naming.unknown_in(link.difference, notebook)
    subject = defined_symbol(link.left)
    is_about_a_known_name = subject and subject not in unknown
    if is_about_a_known_name and (renamed := _as_other_letters(unknown, link, notebook, leeway)):
        return renamed
    if named := naming.introduced_by(link, notebook, is_first, statement.is_defining):
        return named
    if unknown := naming.unknown_in(link.difference, notebook):
        return _with_unknowns(unknown, link, statement, notebook, leeway)
    finding = judge(link, notebook, leeway)
    if finding.status != "false":
        return finding
    for looser in _looser(link, statement, notebook, leeway):
        if (again := judge(link, notebook, looser)).status == "holds":
            return again
    supposed = _supposition(link, statement, notebook) if is_first else None
    return (
        supposed
        or _for_any(naming.conventional_in(link, notebook), link, notebook, leeway)
        or finding
    )


def _looser(
    link: Link, statement: Statement, notebook: Notebook, leeway: Leeway
) -> Iterator[Leeway]:
    """A condition may stand on an earlier line, or in words, or be left to the reader."""
    if notebook.conditions and not leeway.conditions:
        yield leeway._replace(conditions=notebook.conditions)
    is_branch = isinstance(link.left, Symbol) and notebook.is_solved_for(link.left)
    if statement.is_narrowed or is_branch:
        yield leeway._replace(for_some_indices=True)


def _with_unknowns(
    unknown: list[Symbol], link: Link, statement: Statement, notebook: Notebook, leeway: Leeway
) -> Finding:
    if all(map(naming.is_word, unknown)) or link.comparison in "⊥∈" or Symbol("inf") in unknown:
        return Finding("prose")
    if general := _for_any(unknown, link, notebook, leeway):
        return general
    if statement.is_supposed:
        notebook.is_hypothetical = True
        return Finding("prose")
    return judge(link, notebook, leeway)


def _for_any(names: list[Symbol], link: Link, notebook: Notebook, leeway: Leeway) -> Finding | None:
    """Names with no meaning may be arbitrary, or the writer's letters for the card's own."""
    guesses = (
        naming.arbitrary_meanings(names, link.difference, notebook) if 0 < len(names) < 3 else ()
    )
    for meanings in islice(guesses, _MAX_GUESSES):
        if quietly_holds(link, notebook.worlds.redefined(meanings), leeway):
            notebook.guess(meanings)
            return Finding("holds", f"Holds for any {_listed(names)}.")
    return _as_other_letters(names, link, notebook, leeway)


def _as_other_letters(
    names: list[Symbol], link: Link, notebook: Notebook, leeway: Leeway
) -> Finding | None:
    candidates = naming.possible_originals(names, link, notebook) if 0 < len(names) < 3 else ()
    for originals in islice(candidates, _MAX_GUESSES):
        meanings: dict[Symbol, Meaning] = {
            name.name: Definition(it) for name, it in zip(names, originals, strict=True)
        }
        if quietly_holds(link, notebook.worlds.redefined(meanings), leeway):
            notebook.define(meanings)
            return Finding("holds", f"Reading {_listed(names)} as {_listed(originals)}.")
    return None


def _listed(names: Iterable[Symbol]) -> str:
    return " and ".join(map(to_plain, names))


def _supposition(link: Link, statement: Statement, notebook: Notebook) -> Finding | None:
    """A statement that is false in general, but is being supposed."""
    link = (
        link._replace(left=_as_a_parameter(link.left, notebook))
        if statement.leads_on or statement.is_supposed
        else link
    )
    name = defined_symbol(link.left)
    is_implied = False
    if name and isinstance(notebook.worlds.scope.meaning(name), Domain | Size):
        is_example = not any(isinstance(inner, Symbol) for inner in walk(link.right))
        is_open_choice = not notebook.is_solved_for(name)
        is_set_up = statement.leads_on or statement.is_defining
        is_implied = is_example + is_open_choice + is_set_up >= 2
    # "at", "for" and "take" also come before plain claims about what the card has defined.
    is_defined = name is not None and isinstance(notebook.worlds.scope.meaning(name), Definition)
    is_firm = (
        not is_defined
        or isinstance(link.right, Number)
        or not english.HYPOTHETICAL.isdisjoint(statement.lead_in.split())
    )
    if not ((statement.is_supposed and is_firm) or is_implied):
        return None
    if link.comparison != "=" or name is None or name.indices:
        notebook.is_hypothetical = True
        return Finding("prose")
    notebook.suppose(link, definition(link.left, link.right))
    return Finding("defines", f"Supposes a value for {to_plain(link.left)}.")


def _as_a_parameter(node: Node, notebook: Notebook) -> Node:
    """To suppose a value for `Var(u)` is to suppose one for the model's `sigma_u^2`."""
    variable = node.arguments[0] if isinstance(node, Call) and node.function == "Var" else None
    meaning = notebook.worlds.scope.meaning(variable) if isinstance(variable, Symbol) else None
    if not isinstance(meaning, Noise):
        return node
    first = (
        meaning.variance.factors[0] if isinstance(meaning.variance, Product) else meaning.variance
    )
    return first if same_value(node, notebook.worlds, first, notebook.worlds) else node
