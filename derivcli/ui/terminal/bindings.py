"""What each key does in a window. Line editing is prompt_toolkit's own."""

from collections.abc import Callable
from functools import partial

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from rich.text import Text

from derivcli.ui import theme
from derivcli.ui.terminal.screen import ANSWER, QUIT, spelt_command
from derivcli.ui.terminal.typed_text import cleaned, complete
from derivcli.ui.terminal.views import Reading, Typing

LONGEST_TEXT = 20_000  # characters; a long derivation has about 1,000

Finish = Callable[[str], None]


def reading_keys(view: Reading, finish: Finish) -> KeyBindings:
    bindings = _common_keys(view, finish)
    # Neither stray keys nor a paste may reach the hidden buffer.
    _bind(bindings, Keys.Any, lambda: None)
    _bind(bindings, Keys.BracketedPaste, lambda: None)
    _bind(bindings, "up", partial(view.body.scroll, rows=-1))
    _bind(bindings, "down", partial(view.body.scroll, rows=1))
    _bind(bindings, "space", partial(view.body.scroll, pages=1))
    _bind(bindings, "c-d", partial(finish, QUIT.word))
    for key in (*view.screen.keys, QUIT):
        capital = key.single.upper() if len(key.single) == 1 else ""
        for name in filter(None, {key.single, capital, key.typing}):
            _bind(bindings, name, partial(finish, key.word))
    return bindings


def typing_keys(view: Typing, buffer: Buffer, finish: Finish) -> KeyBindings:
    bindings = _common_keys(view, finish)
    _bind(bindings, "tab", partial(_complete, view, buffer))
    _bind(bindings, "c-d", partial(_delete_or_quit, buffer, finish))
    bindings.add("c-z", save_before=lambda _: False)(lambda _: buffer.undo())
    bindings.add(Keys.BracketedPaste)(partial(_paste, view))
    for key in (*view.screen.keys, QUIT):
        _bind(bindings, key.typing, partial(_command, view, buffer, finish, key.word))
    _bind(bindings, "enter", partial(_enter, view, buffer, finish))
    if not view.multiline:
        _bind(bindings, "up", partial(view.body.scroll, rows=-1))
        _bind(bindings, "down", partial(view.body.scroll, rows=1))
    return bindings


def _common_keys(view: Reading, finish: Finish) -> KeyBindings:
    bindings = KeyBindings()
    _bind(bindings, "pageup", partial(view.body.scroll, pages=-1))
    _bind(bindings, "pagedown", partial(view.body.scroll, pages=1))
    _bind(bindings, Keys.SIGINT, partial(finish, QUIT.word))
    bindings.add("c-j")(_as_enter)
    return bindings


def _bind(bindings: KeyBindings, name: str, action: Callable[[], None]) -> None:
    # Escape waits a moment, in case it starts an Alt key; the others do not wait for a second key.
    bindings.add(name, eager=name not in ("escape", Keys.Any))(lambda _: action())


def _as_enter(event: KeyPressEvent) -> None:
    event.key_processor.feed(KeyPress(Keys.Enter, "\r"), first=True)


def _command(view: Typing, buffer: Buffer, finish: Finish, word: str) -> None:
    if not view.hesitates(word, buffer.document):
        finish(word)


def _enter(view: Typing, buffer: Buffer, finish: Finish) -> None:
    document = buffer.document
    if key := spelt_command(document.current_line, (*view.screen.keys, QUIT)):
        buffer.delete(len(document.current_line_after_cursor))
        buffer.delete_before_cursor(len(document.current_line_before_cursor))
        finish(key.word)
    elif view.multiline:
        buffer.newline(copy_margin=False)
    else:
        finish(ANSWER.word)


def _delete_or_quit(buffer: Buffer, finish: Finish) -> None:
    if buffer.document.current_line_after_cursor:
        buffer.delete()
    else:
        finish(QUIT.word)


def _complete(view: Typing, buffer: Buffer) -> None:
    addition, choices = complete(buffer.document.current_line_before_cursor, view.names)
    buffer.insert_text(addition)
    if choices:
        view.notice = Text("  ".join(choices), style=theme.MATHS)


def _paste(view: Typing, event: KeyPressEvent) -> None:
    if len(event.current_buffer.text) + len(event.data) > LONGEST_TEXT:
        refusal = f"Not pasted: there is room for {LONGEST_TEXT:,} characters."
        view.notice = Text(refusal, style=theme.CAUTION)
        return
    text = cleaned(event.data)
    event.current_buffer.insert_text(text if view.multiline else " ".join(text.splitlines()))
