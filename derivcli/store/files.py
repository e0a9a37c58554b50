"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from derivcli.errors import DerivError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path, which takes the place of `path` if the block succeeds."""
    real = path.resolve()
    scratch = real.parent / f".{real.name}.{os.getpid()}.part"
    try:
        if real.exists() and not real.is_file():
            raise DerivError(f"Cannot write {path}: it is not an ordinary file.")
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(real)
    except OSError as error:
        raise DerivError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DerivError(f"Cannot create the folder {path}: {error.strerror}.") from error


def refuse_to_overwrite(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise DerivError(f"{path} already exists. Choose another name, or add --force.")
