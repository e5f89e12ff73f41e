"""Long jobs, each in a thread of its own, with their progress and a way to stop them."""

import contextvars
import secrets
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from shukuma_cards.errors import ShukumaError
from shukuma_cards.progress import Track
from shukuma_cards.web.faults import explained
from shukuma_cards.web.forms.filled import Filled, Made

T = TypeVar("T")
Work = Callable[[Filled, Track], Made]

_REMEMBERED = 50
_TO_WIND_UP = 5  # Seconds.


class Cancelled(Exception):
    """A job writes its files only at the end, so this leaves none."""


class Progress:
    def __init__(self) -> None:
        self.label, self.done, self.total, self.is_cancelled = "Starting", 0, 0, False

    def track(self, items: Iterable[T], total: int, label: str) -> Iterator[T]:
        self.label, self.done, self.total = label, 0, total
        for item in items:
            if self.is_cancelled:
                raise Cancelled
            yield item
            self.done += 1


class Task:
    def __init__(self, filled: Filled, work: Work) -> None:
        self.filled, self.progress = filled, Progress()
        self.result: Made | ShukumaError | None = None
        # The copy carries the folder that the job is confined to.
        run = contextvars.copy_context().run
        self.thread = threading.Thread(target=run, args=[self._do, work], daemon=True)

    def _do(self, work: Work) -> None:
        try:
            self.result = work(self.filled, self.progress.track)
        except Cancelled:
            self.result = Made("Cancelled. Nothing was saved.", is_done=False)
        except Exception as error:
            self.result = explained(error)
        finally:
            self.filled.release()


class Tasks:
    def __init__(self) -> None:
        self._tasks: dict[str, Task] = {}
        self._lock = threading.Lock()

    def start(self, task: Task) -> str:
        with self._lock:
            for old in [name for name, each in self._tasks.items() if each.result][:-_REMEMBERED]:
                del self._tasks[old]
            self._tasks[name := secrets.token_hex(8)] = task
            task.thread.start()
        return name

    def named(self, name: str) -> Task | None:
        return self._tasks.get(name)

    def close(self) -> None:
        with self._lock:
            for task in self._tasks.values():
                task.progress.is_cancelled = True
            for task in self._tasks.values():
                task.thread.join(_TO_WIND_UP)
