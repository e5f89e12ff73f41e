"""Previews: the real job, done in a scratch folder, with its PDFs kept in memory."""

import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.jobs.proofs import Proof, open_proof
from shukuma_cards.web.tasks import Progress

_REMEMBERED = 12


class Page(NamedTuple):
    proof: Proof
    number: int
    """Within its own PDF, from 0."""

    @property
    def size(self) -> tuple[float, float]:
        return self.proof.sizes[self.number]


class Previews:
    def __init__(self) -> None:
        self._pages: dict[str, list[Page]] = {}
        self._running: dict[str, Progress] = {}
        self._lock = threading.Lock()

    @contextmanager
    def latest(self, tab: str) -> Iterator[Progress]:
        """A newer preview for the same tab cancels this one."""
        with self._lock:
            if older := self._running.get(tab):
                older.is_cancelled = True
            progress = self._running[tab] = Progress()
        try:
            yield progress
        finally:
            with self._lock:
                if self._running.get(tab) is progress:
                    del self._running[tab]

    def keep(self, files: Sequence[Path]) -> tuple[str, list[Page]]:
        proofs = [open_proof(file).summary for file in files if file.suffix == ".pdf"]
        pages = [Page(proof, number) for proof in proofs for number in range(len(proof.sizes))]
        with self._lock:
            for old in list(self._pages)[:-_REMEMBERED]:
                del self._pages[old]
            self._pages[name := secrets.token_hex(8)] = pages
        return name, pages

    def page(self, name: str, at: int) -> Page | None:
        return next(iter(self._pages.get(name, [])[at : at + 1]), None)
