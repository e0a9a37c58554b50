"""The ways in which a statement brings in a name, or gives a known one a new meaning."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations, product

from derivcli.checking.model.domains import Domain
from derivcli.checking.model.failures import Misfit, NoValue
from derivcli.checking.model.scope import (
    Definition,
    Meaning,
    Noise,
    defined_symbol,
    definition,
    slot_for,
)
from derivcli.checking.model.stage import Worlds, constant_ratio, same_value
from derivcli.checking.page.claims import Finding, unchecked
from derivcli.checking.page.links import Leeway, Link, holds
from derivcli.checking.page.notebook import Notebook
from derivcli.notation.parser import parse
from derivcli.notation.plain import to_plain
from derivcli.notation.spelling import GREEK
from derivcli.notation.tree import (
    Add,
    Apply,
    Call,
    Fraction,
    Gradient,
    Node,
    Number,
    Relation,
    Symbol,
    walk,
)

_CONSTANTS = ("const", "constant", "constants", "cst")


def is_word(symbol: Symbol) -> bool:
    """A name such as "bias" or "numerator", which the next line may use for something else."""
    return len(symbol.base) > 3 and symbol.base not in GREEK


def unknown_in(node: Node, notebook: Notebook) -> list[Symbol]:
    scope = notebook.worlds.scope
    symbols = dict.fromkeys(inner for inner in walk(node) if isinstance(inner, Symbol))
    return [it for it in symbols if not (scope.key(it) or _is_built_in(it) or it == Symbol("e"))]


def _is_built_in(symbol: Symbol) -> bool:
    return symbol == Symbol("pi") or (symbol.base == "I" and not symbol.accent)


def conventional_in(link: Link, notebook: Notebook) -> list[Symbol]:
    """The names that mean something here only by default, and that the page may mean otherwise."""
    symbols = dict.fromkeys(it.name for it in walk(link.difference) if isinstance(it, Symbol))
    return [
        it for it in symbols if it == Symbol(it.base) and it.base.islower() and notebook.is_free(it)
    ]


def introduced_by(link: Link, notebook: Notebook, is_first: bool, is_let: bool) -> Finding | None:
    """Treat the link as a definition, if it is one."""
    if link.comparison == "~":
        return _new_noise(link, notebook)
    if link.comparison != "=":
        return None
    name, other = defined_symbol(link.left), defined_symbol(link.right)
    if name and is_first and _may_define(name, link, notebook, is_let):
        return _define(link.left, link.right, notebook)
    if other and not isinstance(link.right, Apply) and unknown_in(other, notebook):
        return None if unknown_in(link.left, notebook) else _define(link.right, link.left, notebook)
    return _solved_for_a_term(link, notebook)


def _may_define(name: Symbol, link: Link, notebook: Notebook, is_let: bool) -> bool:
    scope, worlds = notebook.worlds.scope, notebook.worlds
    key = scope.key(name)
    if key is None:
        return not _is_built_in(name) and name not in walk(link.right)
    if key in scope.needs(link.right) and key == slot_for(name):
        return False
    if same_value(link.left, worlds, link.right, worlds):
        return False
    if variants := _variants(name, notebook):
        # Once the page has said what its loss is, another multiple of it is a mistake.
        is_multiple = constant_ratio(link.right, worlds.twisted, link.left, worlds.twisted)
        is_settled = is_multiple and key in notebook.stated
        return not is_settled and any(_is_rescaled(link.right, it, notebook) for it in variants)
    is_own = key in notebook.own
    is_new_family = key != slot_for(name) and (is_own or not _fits(link, worlds))
    is_relabelled = is_own and (is_let or is_word(name) or key in notebook.guessed)
    return (
        (notebook.is_free(name) and not _is_case_of(link, notebook))
        or is_new_family
        or is_relabelled
    )


def _is_case_of(link: Link, notebook: Notebook) -> bool:
    return any(same_value(link.left, it, link.right, it) for _, it in notebook.special_cases())


def _fits(link: Link, worlds: Worlds) -> bool:
    """A card with `h_ii` leaves a page free to define a number h, and one with L, an `L_j`."""
    world, name = worlds.plain[0], defined_symbol(link.left)
    try:
        shapes = {world.shape_of(world.value(link.left))}
    except NoValue:
        return False
    with suppress(NoValue):
        shapes.add(world.shape_of(world.value(link.right)))
    return len(shapes) == 1 or bool(name and name.indices)


def _variants(name: Symbol, notebook: Notebook) -> list[Node]:
    stage = notebook.stage
    for head, bodies in stage.model.variants.items():
        if (symbol := defined_symbol(parse(head, stage.vocabulary))) and symbol.name == name.name:
            return [parse(body, stage.vocabulary) for body in bodies]
    return []


def _is_rescaled(body: Node, variant: Node, notebook: Notebook) -> bool:
    """Halving a loss, or averaging it, moves no optimum."""
    here, there = notebook.worlds.twisted, notebook.stage.worlds.twisted
    averages = (Fraction(variant, Symbol(size)) for size in notebook.stage.model.sizes)
    ratios = (constant_ratio(body, here, it, there) for it in (variant, *averages))
    return any(ratio and round(ratio, 6) in (1, 0.5) for ratio in ratios)


def _define(head: Node, body: Node, notebook: Notebook) -> Finding:
    name = defined_symbol(head)
    parameters = head.arguments if isinstance(head, Apply) else ()
    for parameter in (p for node in parameters for p in unknown_in(node, notebook)):
        notebook.define({slot_for(parameter): _meaning_of_parameter(parameter, body, notebook)})
    known = notebook.worlds.scope.meaning(name) if name else None
    if name and isinstance(known, Definition) and known.parameters and isinstance(head, Symbol):
        head = Apply(head, known.parameters)
    _guess_vectors_in(body, notebook)
    notebook.define(definition(head, body))
    try:
        notebook.worlds.plain[0].value(body)
    except Misfit as failure:
        return Finding("false", failure.explanation, Link(head, "=", body))
    except NoValue as failure:
        is_gloss = all(is_word(symbol) for symbol in unknown_in(body, notebook))
        return Finding("prose") if is_gloss and unknown_in(body, notebook) else unchecked(failure)
    return Finding("defines", f"Defines {to_plain(head)}.")


def _meaning_of_parameter(parameter: Symbol, body: Node, notebook: Notebook) -> Meaning:
    """The b of `S(b) = ...` is a number, unless only the card's own variable fits there."""
    variable = notebook.stage.model.variable
    try:
        notebook.worlds.redefined({slot_for(parameter): Domain("real")}).plain[0].value(body)
    except Misfit:
        return Definition(Symbol(variable)) if variable else Domain("real")
    except NoValue:
        pass
    return Domain("real")


def simplify_abbreviation(chain: Relation, notebook: Notebook) -> None:
    """After `V = Var(u) = 1 + g^2`, let V stand for what it was worked out to be."""
    name, scope = chain.sides[0], notebook.worlds.scope
    forms = [
        side for side in chain.sides[1:] if scope.needs(side) and name not in scope.needs(side)
    ]
    if forms and name in notebook.own:
        plainest = min(forms, key=lambda side: sum(isinstance(it, Call) for it in walk(side)))
        notebook.define(definition(name, plainest))


def _guess_vectors_in(body: Node, notebook: Notebook) -> None:
    """In `c = X (X'X)^-1 a`, take a to be any vector that fits."""
    unknown = unknown_in(body, notebook)
    if len(unknown) != 1 or not unknown[0].base.islower() or is_word(unknown[0]):
        return
    for meanings in arbitrary_meanings(unknown, body, notebook):
        with suppress(NoValue):
            notebook.worlds.redefined(meanings).plain[0].value(body)
            return notebook.guess(meanings)


def _new_noise(link: Link, notebook: Notebook) -> Finding | None:
    name, law = link.left, link.right
    is_normal = isinstance(law, Call) and law.function == "N"
    if isinstance(name, Symbol) and isinstance(law, Call) and is_normal and notebook.is_free(name):
        notebook.define({slot_for(name): Noise(*law.arguments)})
        return Finding("defines", f"Defines {to_plain(name)}.")
    return None


def _solved_for_a_term(link: Link, notebook: Notebook) -> Finding | None:
    """`w = w_hat + d` defines d; `... + const` claims that the rest is free of the variable."""
    unknown = unknown_in(link.difference, notebook)
    total = link.right
    if len(unknown) != 1 or not isinstance(total, Add) or unknown[0] not in total.terms:
        return None
    name, place = unknown[0], total.terms.index(unknown[0])
    rest = Add((*total.terms[:place], Number("0"), *total.terms[place + 1 :]), total.signs)
    body = Add((link.left, rest), ("+", "-") if total.signs[place] == "+" else ("-", "+"))
    if name in walk(body):
        return None
    if name.base.lower() not in _CONSTANTS:
        return None if is_word(name) else _define(name, body, notebook)
    try:
        is_constant = holds(Link(Gradient(body), "=", Number("0")), notebook.worlds, Leeway())
    except NoValue as failure:
        return unchecked(failure)
    message = f"What is left over is not constant in {notebook.stage.model.variable}."
    return Finding("holds") if is_constant else Finding("false", message, link)


def _taken_as_random(node: Node) -> set[Node]:
    calls = (inner for inner in walk(node) if isinstance(inner, Call))
    return {it for call in calls if call.function in ("Var", "Cov", "E") for it in call.arguments}


def arbitrary_meanings(
    names: list[Symbol], node: Node, notebook: Notebook
) -> Iterator[dict[Symbol, Meaning]]:
    """What names that nobody defined might range over, as v does in `v'X'X v >= 0`."""
    sizes = list(notebook.stage.model.sizes)[::-1]

    random = _taken_as_random(node)

    def domains(name: Symbol) -> list[Domain]:
        if name in random:  # taken as fixed, it would have no variance, and anything might hold
            return []
        columns = [Domain("real", (size,)) for size in sizes]
        if name.base[0].isupper():
            return [*(Domain("real", shape) for shape in product(sizes, repeat=2)), Domain("real")]
        return columns if name.indices else [*columns, Domain("positive"), Domain("real")][:4]

    for choice in product(*map(domains, names)):
        yield {name.name: domain for name, domain in zip(names, choice, strict=True)}


def possible_originals(
    names: list[Symbol], link: Link, notebook: Notebook
) -> Iterator[tuple[Symbol, ...]]:
    """The card's unknowns and noises that a page has not used, and may have renamed."""
    used = {it.name for it in walk(link.difference) if isinstance(it, Symbol)} | notebook.used
    may_be_fixed = _taken_as_random(link.difference).isdisjoint(names)
    originals = [
        key
        for key, meaning in notebook.stage.worlds.scope.meanings.items()
        if key not in used
        if isinstance(meaning, Noise)
        or (may_be_fixed and isinstance(meaning, Domain) and notebook.is_solved_for(key))
    ]
    return permutations(originals, len(names))
