"""Spreading work over processes, with results in order and no process left behind."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import chain, islice
from typing import Any, TypeVar

from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Advice, Field

Task = TypeVar("Task")
Result = TypeVar("Result")

_TOO_FEW_TO_SHARE = 4
_work: Callable[[Any], Any]


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, 8)


def ordered_map(
    work: Callable[[Task], Result], tasks: Iterable[Task], processes: int
) -> Generator[Result, None, None]:
    """Like `map`. Only a few tasks are ever in hand, so the tasks may be endless."""
    tasks = iter(tasks)
    opening = list(islice(tasks, _TOO_FEW_TO_SHARE + 1))
    if processes == 1 or len(opening) <= _TOO_FEW_TO_SHARE:
        yield from map(work, chain(opening, tasks))
        return
    # Slow to import, and most runs are too short to need them.
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    # Forking shares the word list for nothing, but is safe only on Linux and in a lone thread.
    method = multiprocessing.get_start_method(allow_none=True)
    if threading.active_count() > 1 or (not method and sys.platform != "linux"):
        method = "spawn"
    context = multiprocessing.get_context(method or "fork")
    pool = ProcessPoolExecutor(processes, context, _start_worker, (work,))
    running: deque[Future[Result]] = deque()
    try:
        for task in chain(opening, tasks):
            running.append(pool.submit(_run, task))
            if len(running) > 3 * processes:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenExecutor:
        raise ShukumaError(
            "A worker process was stopped, perhaps for want of memory. Try again",
            Advice(" with ", Field("processes", "1")),
            ".",
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for everyone.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(task: Any) -> Any:
    return _work(task)
