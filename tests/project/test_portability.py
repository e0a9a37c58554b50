"""Nothing depends on Unix, on the locale, on a plain home path or on a wide terminal."""

import ast
import os
import re
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

import derivcli

SOURCES = sorted(Path(derivcli.__file__).parent.rglob("*.py"))
UNIX_ONLY = {"curses", "fcntl", "grp", "pty", "pwd", "readline", "resource", "termios", "tty"}
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def imported_by(source):
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_no_unix_only_module_is_imported():
    imported = {name for source in SOURCES for name in imported_by(source)}
    assert "sqlite3" in imported and not imported & UNIX_ONLY


def test_no_date_format_is_one_that_windows_refuses():
    assert not [source for source in SOURCES if re.search(rb"%-[a-zA-Z]", source.read_bytes())]


@pytest.fixture
def in_ascii_locale(deriv_process, tmp_path, monkeypatch):
    """Runs a command that must succeed, where an unnamed encoding is an error."""
    folder = tmp_path / "Zoë 李"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("DERIV_HOME", str(folder / "my data"))
    strict = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "error::EncodingWarning"}

    def run(*arguments, stdin=""):
        outcome = deriv_process(*arguments, stdin=stdin, env=os.environ | ASCII_LOCALE | strict)
        assert (outcome.code, outcome.err) == (0, "")
        return outcome.out

    return run


def test_mathematics_is_read_alike_in_an_ascii_locale(in_ascii_locale):
    assert '"correct"' in in_ascii_locale("grade", "F2.weights", "(XᵀX)⁻¹Xᵀy", "--json")
    in_ascii_locale("slips", "C1", "--add", "forgot σ²")
    in_ascii_locale("export", "history", "é.jsonl")
    assert "forgot σ²" in Path("é.jsonl").read_text(encoding="utf-8")


def test_a_deck_added_in_one_locale_is_found_in_another(in_ascii_locale, deriv):
    deriv("deck", "new", "séries temporelles")
    deriv("deck", "add", "séries temporelles")
    assert "The mean minimises" in in_ascii_locale("show", "séries-temporelles:C1")


def test_a_new_deck_goes_home_where_the_shell_leaves_the_tilde(deriv, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    deriv("deck", "new", "~/mine")
    assert (tmp_path / "mine" / "deck.yaml").is_file()


@pytest.mark.parametrize("terminal", ["xterm", "dumb"])
@pytest.mark.parametrize(
    "words",
    [
        "--help",
        "drill --help",
        "due",
        "list",
        "show C14 F9",
        "sheet",
        "problem F9 --seed 1",
        "progress",
        "plan --interview 2027-03-15",
        "plan --interview whenever",
        "grade",
    ],
)
def test_output_fits_fifty_columns(deriv, monkeypatch, words, terminal):
    for name, value in {"TERM": terminal, "COLUMNS": "50", "LINES": ""}.items():
        monkeypatch.setenv(name, value)
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    _, out, err = deriv(*words.split())
    lines = re.sub(r"\x1b\[[\d;]*m", "", out + err).splitlines()
    assert 30 < max(map(cell_len, lines)) <= 50


@pytest.mark.skipif(os.name != "posix", reason="closes a descriptor between fork and exec")
@pytest.mark.parametrize(
    ("descriptor", "words"),
    [(0, "review"), (0, "import -"), (0, "grade --batch -"), (1, "due"), (2, "review")],
)
def test_a_closed_standard_stream_is_an_empty_one(deriv_process, descriptor, words):
    outcome = deriv_process(*words.split(), preexec_fn=lambda: os.close(descriptor))
    assert (outcome.code, outcome.err) == (0, "")


@pytest.mark.parametrize("words", ["list", "config", "slips", "deck list"])
def test_lists_keep_to_the_columns_asked_for(deriv, monkeypatch, words):
    deriv("slips", "C6", "--add", "dropped the transpose on the far side of the sandwich")
    monkeypatch.setenv("COLUMNS", "40")
    rows = [row for row in deriv(*words.split()).out.splitlines() if row.startswith(" ")]
    assert rows and max(map(cell_len, rows)) <= 40
