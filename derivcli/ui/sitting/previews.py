"""How what is being typed reads. A preview never says whether it is right."""

from collections.abc import Sequence
from functools import lru_cache

from rich.console import Group, RenderableType

from derivcli.notation.errors import NotationError
from derivcli.notation.lines import read_next_line
from derivcli.notation.parser import parse_unfinished
from derivcli.notation.tree import Line, Maths, Node, Relation, Unread
from derivcli.notation.vocabulary import Vocabulary
from derivcli.ui import theme
from derivcli.ui.maths import Typesetter, literal
from derivcli.ui.terminal.screen import LinePreview

_LINES_REMEMBERED = 1024


def answer_preview(setter: Typesetter, asked: Relation | None, text: str) -> RenderableType:
    """`asked` is the left side and its sign, which the learner need not type."""
    if text.lstrip().startswith((":", "?")):
        return literal("")
    try:
        node = parse_unfinished(text, setter.vocabulary)
    except NotationError as error:
        return literal(error.message, theme.QUIET)
    if asked and not isinstance(node, Relation):
        node = Relation((asked.sides[0], node), asked.comparisons)
    return setter.display(node)


class PagePreview:
    """Reads a line again only if it changed, or the names defined above it did."""

    def __init__(self, setter: Typesetter) -> None:
        self._setter = setter
        self._top = setter.vocabulary.extended(())  # on a page, letter case matters
        self._read = lru_cache(_LINES_REMEMBERED)(self._read_line)
        self._scopes: dict[object, Vocabulary] = {}

    def __call__(self, lines: Sequence[str], current: int | None) -> list[LinePreview]:
        vocabulary, previews = self._top, []
        for index, text in enumerate(lines):
            preview, vocabulary = self._read(text, vocabulary, index == current)
            previews.append(preview)
        return previews

    def _read_line(
        self, text: str, vocabulary: Vocabulary, unfinished: bool
    ) -> tuple[LinePreview, Vocabulary]:
        line, after = read_next_line(text, vocabulary)
        after = self._scopes.setdefault((after.names, after.functions), after)
        if unfinished:
            line = _completed(line, after)
        shown: RenderableType = self._setter.display(line)
        unread = next((piece for piece in line.pieces if isinstance(piece, Unread)), None)
        if unread and not unfinished:
            shown = Group(shown, literal(unread.message, theme.CAUTION))
        return LinePreview(shown, unfinished or unread is None), after


def _completed(line: Line, vocabulary: Vocabulary) -> Line:
    last = line.pieces[-1] if line.pieces else None
    if not isinstance(last, Unread):
        return line
    try:
        node: Node = parse_unfinished(last.text, vocabulary)
    except NotationError:
        return line
    return Line((*line.pieces[:-1], Maths((node,))), line.remark)
