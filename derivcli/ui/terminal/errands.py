"""Work done on a second thread while the learner reads and types, so that no reply waits."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

Errand = Callable[[], object]

_SWITCH_SECONDS = 0.0005  # Python's own 5 ms would make each key wait on the other thread


class Errands:
    """Results and failures are dropped: an errand only does early what will be asked for later."""

    def __init__(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._worker = ThreadPoolExecutor(1)
        self._waiting: list[Errand] = []
        self._started: dict[Future[object], Errand] = {}

    def run_freely(self, errand: Errand) -> None:
        """For what is safe beside any other work, such as an import."""
        self._worker.submit(errand)

    def add(self, errand: Errand) -> None:
        """This one runs only between `resume` and `pause`."""
        self._waiting.append(errand)

    def resume(self) -> None:
        self._started |= {self._worker.submit(errand): errand for errand in self._waiting}
        self._waiting = []

    def pause(self) -> None:
        """Waits for the errand in hand, and keeps the rest for next time."""
        self._waiting += [errand for future, errand in self._started.items() if future.cancel()]
        wait([future for future in self._started if not future.cancelled()])
        self._started = {}

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
