"""What a page has set up so far: its own names, and the special cases that it has assumed."""

from collections.abc import Iterator

from derivcli.checking import patterns
from derivcli.checking.links import Link
from derivcli.checking.patterns import Chain
from derivcli.checking.scope import Meaning, slot_for
from derivcli.checking.stage import Stage, Worlds, combined
from derivcli.checking.world import Budget
from derivcli.notation.declarations import declared_name
from derivcli.notation.plain import to_plain
from derivcli.notation.tree import Symbol

_STEPS = 40_000
_MAX_SUPPOSITIONS = 3


class Notebook:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.worlds = stage.worlds.redefined({}, Budget(_STEPS))
        self.own: set[Symbol] = set()  # the names that the page has defined
        self.guessed: set[Symbol] = set()  # those that it used, and were taken as arbitrary
        self.conditions: tuple[Link, ...] = ()  # the latest inequalities supposed
        self._defaults = {slot_for(declared_name(name)) for name in stage.model.defaults}
        self._open = {name for name, case in stage.model.cases.items() if not case.when}
        self._unknowns = {key for name in self._open for key in stage.cases.get(name, ())}
        self._supposed: dict[str, dict[Symbol, Meaning]] = {}
        self._special: dict[str, Worlds] = {}

    def define(self, meanings: dict[Symbol, Meaning]) -> None:
        self.worlds = self.worlds.redefined(meanings)
        self.own |= meanings.keys()
        self.guessed -= meanings.keys()
        self._special.clear()

    def guess(self, meanings: dict[Symbol, Meaning]) -> None:
        self.define(meanings)
        self.guessed |= meanings.keys()

    def restore(self, worlds: Worlds, own: set[Symbol]) -> None:
        """Take back the definitions of a reading that was tried and given up."""
        if worlds is not self.worlds:
            self._special.clear()
        self.worlds, self.own = worlds, own

    def suppose(
        self, link: Link, meanings: dict[Symbol, Meaning], *, along_with_last: bool
    ) -> None:
        """`rho = 0 => ...` makes a special case of the page's own."""
        name = f"{to_plain(link.left)} = {to_plain(link.right)}"
        if along_with_last and self._supposed:
            last, earlier = self._supposed.popitem()
            name, meanings = f"{last}, {name}", earlier | meanings
        self._supposed[name] = meanings
        if len(self._supposed) > _MAX_SUPPOSITIONS:
            del self._supposed[next(iter(self._supposed))]

    def is_free(self, symbol: Symbol) -> bool:
        """Whether the page may give this name a meaning of its own."""
        key = self.worlds.scope.key(symbol)
        return key is None or (key in self._defaults and key not in self.own)

    def is_solved_for(self, symbol: Symbol) -> bool:
        """Whether it is an unknown that the derivation finds, as w is."""
        return self.worlds.scope.key(symbol) in self._unknowns

    def note_assumptions(self, text: str, chains: list[Chain]) -> None:
        """A gated case counts once it has been written down, and until it is left."""
        for name, case in self.stage.model.cases.items():
            if case.when and self._mentions(case.when, text, chains):
                self._open.add(name)
            elif name in self._open and self._mentions(case.until, text, chains):
                self._open.discard(name)

    def special_cases(self) -> Iterator[tuple[str, Worlds]]:
        cases = {name: it for name, it in self.stage.cases.items() if name in self._open}
        for name, meanings in combined(cases | self._supposed).items():
            if name not in self._special:
                kept = {
                    key: it
                    for key, it in meanings.items()
                    if key not in self.own or name in self._supposed
                }
                self._special[name] = self.worlds.redefined(kept)
            yield name, self._special[name]

    def closed_cases(self) -> Iterator[tuple[str, Worlds]]:
        for name, meanings in self.stage.cases.items():
            if name not in self._open:
                yield name, self.worlds.redefined(meanings)

    def _mentions(self, signs: tuple[str, ...], text: str, chains: list[Chain]) -> bool:
        return any(
            patterns.says(sign, text)
            if patterns.is_words(sign, self.stage)
            else any(patterns.contains(sign, chain, self.stage) for chain in chains)
            for sign in signs
        )
