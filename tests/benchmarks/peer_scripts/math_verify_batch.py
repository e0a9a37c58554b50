"""Grades JSON lines of {"gold", "answer"} with math-verify, and prints the time that each took."""

import json
import sys
import time
from pathlib import Path

from math_verify import parse, verify

for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
    case = json.loads(line)
    started = time.perf_counter()
    correct = verify(parse(f"${case['gold']}$"), parse(f"${case['answer']}$"))
    print(json.dumps({"correct": correct, "ms": 1000 * (time.perf_counter() - started)}))
