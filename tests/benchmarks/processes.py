"""Running whole processes, for their time, their output or their memory."""

import json
import os
import subprocess
import sys
import sysconfig
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

DERIV = Path(sysconfig.get_path("scripts")) / "deriv"

# A child's peak starts at the size of its parent, so a small process stands in between.
_WATCHER = """
import resource, subprocess, sys
code = subprocess.call(sys.argv[2:])
with open(sys.argv[1], "w", encoding="utf-8") as file:
    print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=file)
sys.exit(code)
"""


def environment(home=None, **extra):
    """Without this shell's settings for Python, such as one that keeps no bytecode."""
    unwanted = ("PYTHON", "DERIV_", "NO_COLOR", "COLUMNS", "LINES")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    return kept | {"TERM": "xterm-256color"} | ({"DERIV_HOME": str(home)} if home else {}) | extra


def run(command, home=None, **extra):
    """The milliseconds that it took, and what it printed."""
    started = time.perf_counter()
    done = subprocess.run(
        command, env=environment(home, **extra), stdin=subprocess.DEVNULL, capture_output=True
    )
    taken = 1000 * (time.perf_counter() - started)
    if done.returncode:
        raise RuntimeError(f"{command} failed: {(done.stderr or done.stdout).decode()[-2000:]}")
    return taken, done.stdout.decode()


def deriv(home, *words, **extra):
    return run([DERIV, *words], home, **extra)


def interleaved(timers, rounds):
    """Each timer's median. They take turns, so that a busy moment slows all of them alike."""
    times = defaultdict(list)
    for _ in range(rounds):
        for name, timer in timers.items():
            times[name].append(timer())
    return {name: median(taken) for name, taken in times.items()}


def watched(command, file):
    """The same command, which now leaves its peak memory in a file."""
    return [sys.executable, "-S", "-c", _WATCHER, file, *command]


def megabytes(file):
    return int(file.read_text(encoding="utf-8")) / (2**20 if sys.platform == "darwin" else 2**10)


def write_lines(file, values):
    file.write_text("".join(json.dumps(value) + "\n" for value in values), encoding="utf-8")
    return file


def read_lines(text):
    return [json.loads(line) for line in text.splitlines()]
