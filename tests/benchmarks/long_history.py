"""A long history, and the time that the store takes over it.

Run: python tests/benchmarks/long_history.py
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from derivcli.cli import context
from derivcli.study.log import Run

ATTEMPTS = 100_000


def write_history(path, items, attempts=ATTEMPTS):
    """Fifty attempts a day, ending yesterday."""
    luck, end = random.Random(0), context.now() - timedelta(days=1)
    with path.open("w", encoding="utf-8") as file:
        for number in range(attempts):
            attempt = {
                "uid": f"{luck.getrandbits(128):032x}",
                "item": luck.choice(items),
                "at": (end - timedelta(days=(attempts - number) / 50)).isoformat(),
                "result": "miss" if luck.random() < 0.15 else "pass",
                "seconds": round(luck.uniform(20, 300), 1),
            }
            print(json.dumps(attempt), file=file)


def milliseconds(action, repeats=1):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def command(*words):
    arguments = [sys.executable, "-m", "derivcli", *map(str, words)]
    return lambda: subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL)


def timings(folder):
    library = context.library()
    items = [outline.id for outline in library.outlines]
    write_history(folder / "in.jsonl", items)
    yield "due, new history", milliseconds(command("due"), 11)
    yield "import", milliseconds(command("import", folder / "in.jsonl"))
    yield "import again", milliseconds(command("import", folder / "in.jsonl"))
    yield "export", milliseconds(command("export", "history", folder / "out.jsonl"))
    yield "due", milliseconds(command("due"), 11)
    yield "progress --json", milliseconds(command("progress", "--json"), 5)
    yield "plan, 28 days", milliseconds(command("plan", "--interview", "in 28 days"))
    yield "due, with a plan", milliseconds(command("due"), 11)
    with context.open_learner(library) as learner:
        yield "record, in process", milliseconds(lambda: learner.record(Run(items[0], "pass")), 21)
        yield "undo, in process", milliseconds(learner.undo, 21)
        yield "totals by day, in process", milliseconds(learner.history.days, 5)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DERIV_HOME"] = folder
        for name, taken in timings(Path(folder)):
            print(f"{name:28}{taken:8.1f} ms", flush=True)


if __name__ == "__main__":
    main()
