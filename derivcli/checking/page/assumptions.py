"""Which of a card's special cases a page has assumed, and which assumptions it has given up."""

import re

from derivcli.checking.model.stage import Stage, Worlds
from derivcli.checking.page import patterns
from derivcli.checking.page.patterns import Chain
from derivcli.notation.statements import Statement

_SETS_THE_SCENE = re.compile(r"\W*(?:now )?(?:suppose|assume|drop)\b", re.IGNORECASE)


class Assumptions:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._cases = {name: it for name, it in stage.model.cases.items() if name in stage.cases}
        self.open = {name for name, it in self._cases.items() if not (it.when or it.drops)}
        self.dropped: str | None = None
        self._dropped_for_good: str | None = None

    @property
    def closed(self) -> list[str]:
        return [name for name, it in self._cases.items() if name not in self.open and not it.drops]

    def begin_line(self, text: str, statements: list[Statement], worlds: Worlds) -> None:
        """A case counts once it has been written down, and until it is left."""
        chains = [Chain(it.relation, worlds) for it in statements]
        premises = [
            Chain(it.relation, worlds) for it in statements if it.leads_on or it.is_supposed
        ]

        def is_shown(ways: tuple[str, ...]) -> bool:
            return any(
                patterns.is_shown([way], text, among, self._stage)
                for way in ways
                for among in [premises if way.endswith(patterns.AS_PREMISE) else chains]
            )

        for name, case in self._cases.items():
            if not case.drops and is_shown(case.when):
                self.open.add(name)
            elif (
                case.drops
                and _SETS_THE_SCENE.match(text)
                and patterns.is_shown(case.when, text, [], self._stage)
            ):
                self._dropped_for_good = name
            elif name in (*self.open, self._dropped_for_good) and is_shown(case.until):
                self.open.discard(name)
                self._dropped_for_good = None if case.drops else self._dropped_for_good
        self.dropped = self._dropped_for_good

    def before(self, statement: Statement) -> None:
        """Words such as "without an intercept" govern the rest of their line."""
        for name, case in self._cases.items():
            if case.drops and patterns.is_shown(case.when, statement.lead_in, [], self._stage):
                self.dropped = name

    def after(self, statement: Statement) -> None:
        """A weaker assumption has the value of the true one, so only its form can tell it."""
        is_passing = statement.leads_on or statement.is_supposed
        for name, case in self._cases.items():
            for way in case.when if case.drops else ():
                is_meant = statement.leads_on or not way.endswith(patterns.AS_PREMISE)
                form = patterns.parsed(way, self._stage)
                if is_meant and form == statement.relation:
                    self.dropped = name
                    self._dropped_for_good = self._dropped_for_good if is_passing else name
