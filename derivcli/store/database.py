"""The connection: versions, transactions, and SQLite's failures put in words.

sqlite-utils takes longer to import than most commands take to run, so it is loaded only to
migrate. Nothing is created on disk until there is something to write.
"""

import sqlite3
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from derivcli.errors import DerivError
from derivcli.store import backups
from derivcli.store.files import make_folder

if TYPE_CHECKING:
    from subprocess import Popen

VERSION = 1  # the number of migrations
WAIT_SECONDS = 30  # for another terminal's transaction
ALWAYS_CHECKED_BYTES = 1_000_000  # a larger file is checked before each backup instead


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.written = False
        self._connection: sqlite3.Connection | None = None
        self._ready = False
        self._creator: Popen[bytes] | None = None

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """No rows, if there is no history yet."""
        with self._explaining():
            if not self._open(create=False):
                return []
            return self._connect().execute(sql, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._explaining():
            self._open(create=True)
            with self._locked():
                yield
        self.written = True

    def write(self, sql: str, rows: Iterable[Sequence[object]]) -> int:
        """Within a transaction. Returns the number of rows changed."""
        return self._connect().executemany(sql, rows).rowcount

    def create_in_background(self) -> None:
        """Lets a first sitting begin at once. If this fails, the first write reports why.

        It takes a process and not a thread, since sqlite-utils imports pandas wherever that is
        installed, and the sitting would carry its 35 MB to the end.
        """
        if not self.path.exists():
            from subprocess import DEVNULL, Popen

            command = [sys.executable, "-P", "-m", __name__, str(self.path)]
            with suppress(OSError):
                self._creator = Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)

    def back_up(self, kind: str, label: str) -> None:
        """Once for each label, and never from a damaged file."""
        with self._explaining():
            done = backups.backup_path(self.path, kind, label).exists()
            if not done and self._open(create=False):
                self._check()
                backups.back_up(self.path, kind, label)

    def close(self) -> None:
        if self._creator:
            self._creator.terminate()  # nothing was written, or it would have been waited for
            self._creator.wait()
        if self._connection:
            self._connection.close()
        self._connection, self._creator, self._ready = None, None, False

    def damaged(self, detail: object) -> DerivError:
        return DerivError(
            f"The history in {self.path} is damaged ({detail}), and has been left untouched.\n"
            f"Move it aside, then copy the newest file in {backups.folder(self.path)} "
            "to its place, or carry on without one to start afresh."
        )

    def _open(self, *, create: bool) -> bool:
        if self._ready:
            return True
        if create:
            if self._creator:
                self._creator.wait()
            make_folder(self.path.parent)
            if not self.path.exists():
                backups.set_aside(self.path)
        elif not self.path.exists():
            return False
        version = self._version()
        # A new file is empty too, but is filled before its first backup: hence the second look.
        if version == 0 and backups.copies(self.path) and self._version() == 0:
            raise self.damaged("it is empty, though it has backups")
        if version == 0 and not create:
            return False
        if version < VERSION or self.path.stat().st_size <= ALWAYS_CHECKED_BYTES:
            self._check()
        if version < VERSION:
            self._migrate()
        self._ready = True
        return True

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = sqlite3.connect(
                self.path, timeout=WAIT_SECONDS, isolation_level=None
            )
        return self._connection

    def _version(self) -> int:
        sql = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        version, tables = self._connect().execute(sql).fetchone()
        if version > VERSION:
            raise DerivError(
                f"The history in {self.path} is from a newer version of deriv, and has been left "
                "untouched. Upgrade deriv to use it."
            )
        if version <= 0 and tables:
            raise self.damaged("it is some other program's database")
        return int(version)

    def _check(self) -> None:
        (finding,) = self._connect().execute("PRAGMA quick_check(1)").fetchone()
        if finding != "ok":
            raise self.damaged(finding.splitlines()[-1])

    def _migrate(self) -> None:
        from derivcli.store.migrations import migrate

        with self._locked():
            version = self._version()  # again: another terminal may have got here first
            if 0 < version < VERSION:
                backups.back_up(self.path, "before-migration", f"{VERSION:03}")
            migrate(self._connect())
            self._connect().execute(f"PRAGMA user_version = {VERSION}")

    @contextmanager
    def _locked(self) -> Iterator[None]:
        connection = self._connect()
        # IMMEDIATE waits its turn. A plain BEGIN fails at once if it reads and then writes.
        connection.execute("BEGIN IMMEDIATE")
        try:
            yield
            connection.commit()
        finally:
            connection.rollback()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code not in _CAUSES:
                raise self.damaged(error) from error
            raise DerivError(
                f"Cannot use {self.path}: {_CAUSES[code]}. Everything saved earlier is safe."
            ) from error


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program is keeping it locked",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened; check its folder's permissions and free space",
}

if __name__ == "__main__":
    with Database(Path(sys.argv[1])).transaction():
        pass
