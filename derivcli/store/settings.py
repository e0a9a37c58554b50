"""Settings have a file of their own, so that reading cards never depends on the database."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, NamedTuple

from derivcli.errors import DerivError
from derivcli.store.files import make_folder, replacing

MAX_MINUTES = 24 * 60


class Settings(NamedTuple):
    minutes: int = 30
    drill: Literal["typed", "paper"] | None = None  # None: ask at the next drill
    plain: bool = False


def load_settings(home: Path) -> Settings:
    path = home / "settings.json"
    try:
        stored = json.loads(path.read_bytes())
        return Settings(**{name: _READERS[name](str(value)) for name, value in stored.items()})
    except FileNotFoundError:
        return Settings()
    except OSError as error:
        raise DerivError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, KeyError, AttributeError, DerivError) as error:
        raise DerivError(f"Cannot use {path}: {error}\nCorrect the file, or delete it.") from error


def change_settings(home: Path, **changes: Any) -> Settings:
    settings = load_settings(home)._replace(**changes)
    chosen = {name: value for name, value in settings._asdict().items() if value is not None}
    make_folder(home)
    with replacing(home / "settings.json") as scratch:
        scratch.write_text(json.dumps(chosen, indent=2) + "\n", encoding="utf-8")
    return settings


def read_setting(name: str, text: str) -> object:
    return _READERS[name](text)


def _minutes(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_MINUTES):
        raise DerivError(f"minutes is a whole number from 1 to {MAX_MINUTES}, not {text!r}.")
    return int(text)


def _drill(text: str) -> str | None:
    if text.lower() not in ("typed", "paper", "ask", "unset"):
        raise DerivError(f"drill is typed, paper or ask, not {text!r}.")
    return text.lower() if text.lower() in ("typed", "paper") else None


def _plain(text: str) -> bool:
    if text.lower() not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise DerivError(f"plain is on or off, not {text!r}.")
    return text.lower() in ("on", "true", "yes", "1")


_READERS: dict[str, Callable[[str], Any]] = {"minutes": _minutes, "drill": _drill, "plain": _plain}
