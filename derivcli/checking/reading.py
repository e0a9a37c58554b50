"""Reading a page a line at a time: what each statement claims, supposes or defines."""

from collections.abc import Iterable
from itertools import islice

from derivcli.checking import naming
from derivcli.checking.claims import Finding, judge
from derivcli.checking.domains import Domain
from derivcli.checking.failures import NoValue
from derivcli.checking.links import INEQUALITIES, Leeway, Link, holds, links_of
from derivcli.checking.notebook import Notebook
from derivcli.checking.patterns import Chain
from derivcli.checking.scope import Size, defined_symbol, definition
from derivcli.checking.stage import Stage
from derivcli.checking.statements import Statement, is_aside, statements_of
from derivcli.notation.lines import read_next_line
from derivcli.notation.plain import to_plain
from derivcli.notation.tree import (
    Blank,
    Derivative,
    Extremum,
    Gradient,
    Line,
    Node,
    Number,
    Product,
    Relation,
    Symbol,
    Transpose,
    Unread,
    Words,
    rewrite,
    walk,
)

_SEVERITY = ("prose", "defines", "holds", "unchecked", "false")
_MAX_GUESSES = 25


def worst(findings: Iterable[Finding]) -> Finding:
    return max(
        findings,
        key=lambda it: (_SEVERITY.index(it.status), it.status != "false" and bool(it.message)),
        default=Finding("prose"),
    )


class Reader:
    def __init__(self, stage: Stage) -> None:
        self.notebook = Notebook(stage)
        self.vocabulary = stage.vocabulary.extended(())
        self.chains: list[Chain] = []
        self._is_hypothetical = False  # the line supposes something that cannot be imposed
        self._has_supposed = False

    def read(self, text: str) -> Finding:
        line, self.vocabulary = read_next_line(text, self.vocabulary)
        statements = statements_of(line)
        asides = self._asides(line)
        self._is_hypothetical = self._has_supposed = False
        for statement in (*asides, *statements):
            if statement in asides or (statement.is_trailing and statement.is_defining):
                self._define_ahead(statement)
        relations = (_as_relation(it.readings[0]) for it in (*statements, *asides))
        self.notebook.note_assumptions(text, [Chain(it, self.notebook.worlds) for it in relations])
        conditions = [it for it in (*statements, *asides) if self._is_condition(it, it in asides)]
        findings = [
            Finding("unchecked", f"Not read: {piece.message}")
            for piece in line.pieces
            if isinstance(piece, Unread)
        ]
        # A supposition that follows a claim, as in "a = b if c = 0", must be in force first.
        for statement in sorted(statements, key=lambda it: not (it.is_trailing and it.is_supposed)):
            if statement not in conditions:
                nearest = _conditions_on(statement, [*statements, *asides], conditions)
                findings.append(self._statement(statement, nearest))
        if conditions:
            self.notebook.conditions = _inequalities(conditions[-1:])
        return worst(findings)

    def define_as_in(self, lines: Iterable[str]) -> None:
        for text in lines:
            line, self.vocabulary = read_next_line(text, self.vocabulary)
            for statement in statements_of(line):
                self._define_ahead(statement)

    def _asides(self, line: Line) -> list[Statement]:
        """A remark is never marked false, but it may define a name or state a condition."""
        texts = [p.text[1:-1] for p in line.pieces if isinstance(p, Words) and is_aside(p)]
        found = []
        for text in filter(None, [*texts, line.remark]):
            aside, self.vocabulary = read_next_line(text, self.vocabulary)
            found += [it._replace(clause=-1) for it in statements_of(aside)]
        return found

    def _define_ahead(self, statement: Statement) -> None:
        relation = statement.readings[0]
        if isinstance(relation, Relation) and relation.comparisons[0] == "=":
            link = links_of(relation)[0]
            name = defined_symbol(link.left)
            if name and naming.unknown_in(name, self.notebook) and not naming.is_word(name):
                naming.introduced_by(link, self.notebook, is_first=True, is_let=False)

    def _is_condition(self, statement: Statement, is_remark: bool) -> bool:
        """An inequality that picks out some instances, as `w_j > 0` does, and claims nothing."""
        relation = statement.readings[0]
        if not isinstance(relation, Relation):
            return False
        if all(_is_index(side) for side in relation.sides):
            return True
        if not set(relation.comparisons) <= INEQUALITIES | {"≠"}:
            return False
        scope = self.notebook.worlds.scope
        names = [side for side in relation.sides if not isinstance(side, Number)]
        is_on_a_given = (
            len(names) == 1
            and isinstance(names[0], Symbol)
            and isinstance(scope.meaning(names[0]), Domain)
        )
        is_offered = statement.is_supposed or is_remark or is_on_a_given
        if not is_offered and not (statement.leads_on and any(_has_index(side) for side in names)):
            return False
        return not any(naming.unknown_in(relation, self.notebook)) and not _all_hold(
            relation, self.notebook
        )

    def _statement(self, statement: Statement, conditions: list[Statement]) -> Finding:
        findings = []
        before = (self.notebook.worlds, set(self.notebook.own), list(self.chains))
        for reading in _variations(statement.readings, self.notebook):
            findings.append(self._reading(reading, statement, conditions))
            if findings[-1].status not in ("false", "unchecked"):
                return findings[-1]
            if len(findings) == 1:
                after_first = (self.notebook.worlds, self.notebook.own, self.chains)
            self.notebook.restore(before[0], set(before[1]))
            self.chains = list(before[2])
        self.notebook.restore(*after_first[:2])
        self.chains = after_first[2]
        return findings[0]

    def _reading(self, node: Node, statement: Statement, conditions: list[Statement]) -> Finding:
        relation = _as_relation(node)
        earlier = self._continued(relation, statement)
        if earlier:
            relation = Relation((earlier.sides[-1], *relation.sides[1:]), relation.comparisons)
        everything = [*(earlier.sides if earlier else ()), *relation.sides]
        leeway = Leeway(
            _inequalities(conditions),
            for_some_indices=any(not _inequalities([it]) for it in conditions),
            has_derivative=any(isinstance(side, Derivative | Gradient) for side in everything),
        )
        findings = self._links(relation, statement, leeway, is_continued=earlier is not None)
        if earlier:
            self.chains.pop()
            sides = (*earlier.sides, *relation.sides[1:])
            relation = Relation(sides, (*earlier.comparisons, *relation.comparisons))
        self.chains.append(Chain(relation, self.notebook.worlds))
        return worst(findings)

    def _continued(self, relation: Relation, statement: Statement) -> Relation | None:
        """The chain that a statement such as `= ...` carries on."""
        is_continuation = relation.sides[0] == Blank() and not statement.follows_words
        return self.chains[-1].relation if is_continuation and self.chains else None

    def _links(
        self, relation: Relation, statement: Statement, leeway: Leeway, *, is_continued: bool
    ) -> list[Finding]:
        findings = []
        links = links_of(relation)
        anchor = None  # the last side that had a value, to carry the chain past one that has none
        for place, link in enumerate(links):
            if Blank() in (link.left, link.right):
                continue
            is_first, is_last = place == 0 and not is_continued, place == len(links) - 1
            finding = self._link(link, statement, leeway, is_first=is_first)
            is_partial = (is_first and statement.is_cut_off) or (is_last and statement.is_cut_short)
            if finding.status == "false" and (
                is_partial or statement.is_doubted or self._is_hypothetical
            ):
                finding = Finding(
                    "unchecked", "Not checked: the words around it may change its sense."
                )
            if finding.status == "unchecked" and anchor is not None and link.comparison == "=":
                bridged = judge(link._replace(left=anchor), self.notebook, leeway)
                finding = bridged if bridged.status == "false" else finding
            is_broken = finding.status == "unchecked" and link.comparison == "="
            anchor = (anchor or link.left) if is_broken and not is_partial else None
            findings.append(finding)
        return findings

    def _link(self, link: Link, statement: Statement, leeway: Leeway, *, is_first: bool) -> Finding:
        notebook = self.notebook
        finding = naming.introduced_by(
            link, notebook, is_first=is_first, is_let=statement.is_defining
        )
        if finding:
            return finding
        if unknown := naming.unknown_in(link.difference, notebook):
            return self._with_arbitrary(unknown, link, statement, leeway)
        finding = judge(link, notebook, leeway)
        if finding.status != "false":
            return finding
        for looser in self._looser(leeway, statement):
            if (again := judge(link, notebook, looser)).status == "holds":
                return again
        return self._supposition(link, statement) or finding if is_first else finding

    def _looser(self, leeway: Leeway, statement: Statement) -> list[Leeway]:
        """A condition may stand on an earlier line, or be given only in words."""
        carried = [leeway._replace(conditions=self.notebook.conditions)]
        narrowed = [leeway._replace(for_some_indices=True)]
        is_carried = self.notebook.conditions and not leeway.conditions
        return (carried if is_carried else []) + (narrowed if statement.is_narrowed else [])

    def _with_arbitrary(
        self, unknown: list[Symbol], link: Link, statement: Statement, leeway: Leeway
    ) -> Finding:
        notebook = self.notebook
        if all(map(naming.is_word, unknown)) or link.comparison in "⊥∈" or Symbol("inf") in unknown:
            return Finding("prose")
        guesses = naming.arbitrary_meanings(unknown, notebook) if len(unknown) < 3 else ()
        for meanings in islice(guesses, _MAX_GUESSES):
            try:
                is_true = holds(link, notebook.worlds.redefined(meanings), leeway)
            except NoValue:
                continue
            if is_true:
                notebook.guess(meanings)
                return Finding("holds", f"Holds for any {' and '.join(map(to_plain, unknown))}.")
        if statement.is_supposed:
            self._is_hypothetical = True
            return Finding("prose")
        return judge(link, notebook, leeway)

    def _supposition(self, link: Link, statement: Statement) -> Finding | None:
        """A statement that is false in general, but is being supposed."""
        notebook, name = self.notebook, defined_symbol(link.left)
        meaning = notebook.worlds.scope.meaning(name) if name else None
        is_given = name is not None and isinstance(meaning, Domain | Size)
        is_example = is_given and not any(isinstance(it, Symbol) for it in walk(link.right))
        is_open_choice = is_given and name is not None and not notebook.is_solved_for(name)
        is_implied = (statement.leads_on or statement.is_defining) and (
            is_example or is_open_choice
        )
        if not (statement.is_supposed or is_implied or (is_example and is_open_choice)):
            return None
        if link.comparison != "=" or name is None or name.indices:
            self._is_hypothetical = True
            return Finding("prose")
        notebook.suppose(
            link, definition(link.left, link.right), along_with_last=self._has_supposed
        )
        self._has_supposed = True
        return Finding("defines", f"Supposes a value for {to_plain(link.left)}.")


def _as_relation(node: Node) -> Relation:
    return node if isinstance(node, Relation) else Relation((node,), ())


def _is_index(node: Node) -> bool:
    return isinstance(node, Symbol) and node == Symbol(node.base) and node.base in "ijk"


def _has_index(node: Node) -> bool:
    return any(isinstance(inner, Symbol) and inner.indices for inner in walk(node))


def _all_hold(relation: Relation, notebook: Notebook) -> bool:
    try:
        links = links_of(relation)
        return all(it.comparison != "≠" and holds(it, notebook.worlds, Leeway()) for it in links)
    except NoValue:
        return True


def _inequalities(conditions: list[Statement]) -> tuple[Link, ...]:
    relations = (_as_relation(it.readings[0]) for it in conditions)
    return tuple(link for it in relations if not _is_index(it.sides[0]) for link in links_of(it))


def _conditions_on(
    claim: Statement, statements: list[Statement], conditions: list[Statement]
) -> list[Statement]:
    """The condition straight after the claim, or else the latest before it, or a remark's."""
    place = next(place for place, it in enumerate(statements) if it is claim)
    following = statements[place + 1 : place + 2]
    if (
        following
        and following[0] in conditions
        and not following[0].leads_on
        and following[0].clause == claim.clause
    ):
        return following
    earlier = [it for it in statements[:place] if it in conditions and not it.is_trailing]
    return earlier[-1:] or [it for it in conditions if it.clause == -1]


def _variations(readings: tuple[Node, ...], notebook: Notebook) -> list[Node]:
    """The parser's readings, then those that only meaning can suggest."""
    readings = tuple(
        rewrite(reading, lambda node: _over_the_variable(node, notebook)) for reading in readings
    )
    first = readings[0]
    with_ones = rewrite(first, _ones_as_a_column)
    is_transposed = any(
        isinstance(it, Transpose) and isinstance(it.matrix, Number) for it in walk(first)
    )
    found = [with_ones, *readings] if is_transposed else [*readings, with_ones]
    if isinstance(first, Relation) and isinstance(opening := first.sides[0], Extremum):
        # "min L = ..." often says only what is being minimised.
        found.append(Relation((opening.body, *first.sides[1:]), first.comparisons))
    return list(dict.fromkeys(found))


def _over_the_variable(node: Node, notebook: Notebook) -> Node | None:
    """`argmin_t`, with a dummy t, is an optimum over the model's own variable."""
    if not isinstance(node, Extremum) or len(node.variables) != 1:
        return None
    dummy, name = node.variables[0], notebook.stage.model.variable
    if not name or not naming.unknown_in(dummy, notebook):
        return None
    is_per_entry = "j" in {it for s in walk(node.body) if isinstance(s, Symbol) for it in s.indices}
    variable = Symbol(name, indices=("j",) * is_per_entry)
    return rewrite(node, lambda inner: variable if inner == dummy else None)


def _ones_as_a_column(node: Node) -> Node | None:
    """`1'e`, `X'1` and `11'`, where the model says how long the column of ones, iota, is."""
    iota = Symbol("iota")
    if node == Transpose(Number("11")):
        return Product((iota, Transpose(iota)))
    if node == Transpose(Number("1")):
        return Transpose(iota)
    if isinstance(node, Product) and Number("1") in node.factors:
        factors = (
            iota if it == Number("1") else rewrite(it, _ones_as_a_column) for it in node.factors
        )
        return Product(tuple(factors))
    return None
