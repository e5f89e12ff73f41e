"""Choosing among layouts, from the most wanted to the least."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Layout = TypeVar("Layout")


def first_that_fits(
    layouts: Iterable[Layout],
    fits: Callable[[Layout], bool],
    *,
    or_raise: Callable[[], Exception] | None = None,
) -> Layout:
    """If none fits, the last is taken; or, given `or_raise`, the error that it makes is raised.

    Pass a generator, and no layout after the chosen one is made.
    """
    last: list[Layout] = []
    for layout in layouts:
        if fits(layout):
            return layout
        last = [layout]
    if or_raise:
        raise or_raise()
    if not last:
        raise ValueError("There are no layouts to choose from.")
    return last[0]
