"""Looking at what we made: a PDF's pages as pictures, and a web page in safety."""

from pathlib import Path

from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.progress import Track, untracked
from shukuma_cards.render.backends.png import page_sizes, quick_png
from shukuma_cards.render.html.policy import policy_for


class Proof:
    """It holds the PDF, so the file may go."""

    def __init__(self, pdf: bytes) -> None:
        self._pdf, self.sizes = pdf, page_sizes(pdf)

    def picture(self, page: int, width: int) -> bytes:
        """A PNG, of so many pixels across. Pages count from 0."""
        return quick_png(self._pdf, page, width / self.sizes[page][0])


@job
def open_proof(path: Path, track: Track = untracked) -> Outcome[Proof]:
    return Outcome(Proof(path.read_bytes()))


def policy_of_page(path: Path) -> str:
    return policy_for(path.read_bytes())
