"""A process in a pseudo-terminal, timed from each key to the screen that answers it."""

import os
import pty
import re
import select
import subprocess
import termios
import time

import pyte
from processes import environment

ROWS, COLUMNS = 30, 100
_QUIET_SECONDS = 0.005  # with no output for this long, a frame is whole
_PATIENCE_SECONDS = 20
_CLOCK = re.compile(r"\+?\d+:\d\d")


class Terminal:
    """Use it in a `with` block. `first_ms` is the time from the start to the first screen."""

    def __init__(self, command, home):
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self._screen)
        self._ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
        started = time.perf_counter()
        self._process = subprocess.Popen(
            command, env=environment(home), stdin=theirs, stdout=theirs, stderr=theirs
        )
        os.close(theirs)
        self.rows = []
        self.is_open = True
        self.first_ms = self._wait(started, lambda: "quit" in self.text)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            if self.is_open:
                os.write(self._ours, b"\x03")
            while self._read(_PATIENCE_SECONDS):
                pass
            if self._process.wait(_PATIENCE_SECONDS):
                raise RuntimeError(f"The sitting failed:\n{self.text}")
        finally:
            self._process.kill()
            os.close(self._ours)

    @property
    def text(self):
        return "\n".join(self.rows)

    def press(self, keys):
        """The milliseconds until the screen has changed, in more than its clock."""
        before, started = self._look(), time.perf_counter()
        os.write(self._ours, keys.encode())
        return self._wait(started, lambda: self._look() != before)

    def paste(self, text):
        return self.press(f"\x1b[200~{text}\x1b[201~")

    def _look(self):
        cursor = self._screen.cursor
        return _CLOCK.sub("", self.rows[0]), self.rows[1:], cursor.x, cursor.y

    def _wait(self, started, has_answered):
        while self.is_open and time.perf_counter() < started + _PATIENCE_SECONDS:
            frame, arrived = self._read(1), time.perf_counter()
            while more := self._read(_QUIET_SECONDS):
                frame, arrived = frame + more, time.perf_counter()
            self._stream.feed(frame)  # which is slow, and so waits until the time is taken
            self.rows = self._screen.display
            if has_answered():
                return 1000 * (arrived - started)
        raise RuntimeError(f"The screen did not answer:\n{self.text}")

    def _read(self, seconds):
        if not (self.is_open and select.select([self._ours], [], [], seconds)[0]):
            return b""
        try:
            output = os.read(self._ours, 1 << 16)
        except OSError:  # Linux's way to say that the other end has closed
            output = b""
        self.is_open = bool(output)
        return output
