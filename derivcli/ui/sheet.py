"""Every formula on one page, for the terminal and for print."""

from collections.abc import Sequence

from rich.console import Group, RenderableType

from derivcli.deck.items import Item
from derivcli.deck.library import Library
from derivcli.deck.vocabulary import card_vocabulary
from derivcli.study.priorities import RecurringSlip
from derivcli.ui.card_contents import headline_maths, slips_on
from derivcli.ui.cards import CardView, spaced
from derivcli.ui.hanging import indented
from derivcli.ui.html import HtmlSetter, as_text, page
from derivcli.ui.listing import by_id

_STYLE = """
main { columns: 21em; column-gap: 2em; margin-top: 1em; }
section { padding: .4em 0; border-top: 1px solid var(--rule); }
section h2 { margin: 0; font-size: .9em; }
h2 .id { margin-right: .5em; color: var(--accent); }
.slips { margin: .1em 0 0; padding: 0; list-style: none; color: var(--bad); font-size: .9em; }
.slips li::before { content: "Your slip: "; font-weight: 600; }
@media print { main { columns: 3; column-gap: 1.5em; } }
"""


def terminal_sheet(
    library: Library, slips: Sequence[RecurringSlip], *, plain: bool
) -> RenderableType:
    entries = []
    for formula in _formulas(library):
        view = CardView(formula, plain=plain)
        own = view.own_slips(slips)
        entries.append(Group(view.title(), spaced(view.formulas(), own and indented(own))))
    return spaced(*entries)


def html_sheet(library: Library, slips: Sequence[RecurringSlip]) -> str:
    """The learner's slips on other cards follow the formulas."""
    slipped = {slip.item for slip in slips}
    others = [o for o in by_id(library.outlines) if o.kind != "formula" and o.id in slipped]
    sections = [_section(item, headline_maths(item), slips) for item in _formulas(library)]
    sections += [_section(library.item(outline.id), (), slips) for outline in others]
    return page("Formula sheet", "<main>\n" + "\n".join(sections) + "\n</main>", _STYLE)


def _section(item: Item, lines: Sequence[str], slips: Sequence[RecurringSlip]) -> str:
    setter = HtmlSetter(card_vocabulary(item))
    heading = f'<h2><span class="id">{as_text(item.id)}</span> {setter.prose(item.title)}</h2>'
    maths = "".join(map(setter.display, lines))
    return f"<section>{heading}{maths}{setter.own_slips(slips_on(item, slips))}</section>"


def _formulas(library: Library) -> list[Item]:
    return [library.item(o.id) for o in by_id(library.outlines) if o.kind == "formula"]
