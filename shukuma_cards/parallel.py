"""Spreading work over processes, with results in order and no process left behind."""

import os
import pickle
import select
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, islice
from typing import Any, BinaryIO, TypeVar

from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Advice, Field
from shukuma_cards.notices import gathering_notices

Task = TypeVar("Task")
Result = TypeVar("Result")

_TOO_FEW_TO_SHARE = 4
_FURTHEST_AHEAD = 1 << 20  # In bytes.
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

    method = multiprocessing.get_start_method(allow_none=True)
    if threading.active_count() > 1 or not (method or _can_fork()):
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
        raise _worker_stopped() from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def ahead(items: Iterable[Result], processes: int) -> Iterator[Iterator[Result]]:
    """The same items, made on another core from now on, if that costs next to nothing to start.

    Nothing else that making them does is seen here, so it must give no notices.
    """
    if processes == 1 or not _can_fork():
        yield iter(items)
        return
    with _forked(items) as pipe:
        yield _received(pipe)


@contextmanager
def from_both_ends(
    work: Callable[[Task], Result], tasks: Sequence[Task], processes: int
) -> Iterator[Iterator[Result]]:
    """Like `map`, while another core, if it costs next to nothing, works back from the last task.

    So neither waits for the other, however the work is spread. The worker stops at a task that
    fails or gives a notice, which is then done here in its turn.
    """
    if processes == 1 or not _can_fork():
        yield map(work, tasks)
        return
    with _forked(_while_quiet(map(work, reversed(tasks)))) as pipe:
        yield _until_they_meet(work, tasks, pipe)


def _while_quiet(results: Iterator[Result]) -> Iterator[Result]:
    with suppress(Exception):
        while True:
            with gathering_notices() as notices:
                result = next(results)
            if notices:
                return
            yield result


def _until_they_meet(
    work: Callable[[Task], Result], tasks: Sequence[Task], pipe: BinaryIO
) -> Iterator[Result]:
    theirs, coming, waiting = list[Result](), _received(pipe), select.poll()
    waiting.register(pipe, select.POLLIN)
    for done, task in enumerate(tasks):
        with suppress(StopIteration, ShukumaError):  # The worker has stopped, or been stopped.
            while done + len(theirs) < len(tasks) and waiting.poll(0):
                theirs.append(next(coming))
        if done + len(theirs) == len(tasks):
            break
        yield work(task)
    pipe.close()  # The worker then ends by itself, and need not be waited for.
    yield from reversed(theirs)


@contextmanager
def _forked(items: Iterable[Any]) -> Iterator[BinaryIO]:
    """A pipe, down which a worker sends them."""
    import fcntl

    reading, writing = os.pipe()
    with suppress(OSError):
        fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, _FURTHEST_AHEAD)
    if not (worker := os.fork()):
        try:
            os.close(reading)  # So that it stops at its next item, if the parent is killed.
            _leave_signals_to_parent()
            _send(items, os.fdopen(writing, "wb"))
        finally:
            os._exit(0)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as pipe:
            yield pipe
    finally:
        with suppress(OSError):
            os.kill(worker, signal.SIGKILL)
            os.waitpid(worker, 0)


def _send(items: Iterable[Any], pipe: BinaryIO) -> None:
    """Each in a tuple; then None, or the error that stopped them."""
    try:
        for item in items:
            pickle.dump((item,), pipe)
            pipe.flush()
        pickle.dump(None, pipe)
    except Exception as error:
        pickle.dump(error, pipe)
    pipe.flush()


def _received(pipe: BinaryIO) -> Iterator[Any]:
    try:
        while isinstance(sent := pickle.load(pipe), tuple):
            yield sent[0]
    except (EOFError, pickle.UnpicklingError):
        raise _worker_stopped() from None
    if sent:
        raise sent


def _can_fork() -> bool:
    """Forking shares the word list for nothing, but is safe only on Linux and in a lone thread."""
    return sys.platform == "linux" and threading.active_count() == 1


def _worker_stopped() -> ShukumaError:
    return ShukumaError(
        "A worker process was stopped, perhaps for want of memory. Try again",
        Advice(" with ", Field("processes", "1")),
        ".",
    )


def _leave_signals_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    _leave_signals_to_parent()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(task: Any) -> Any:
    return _work(task)
