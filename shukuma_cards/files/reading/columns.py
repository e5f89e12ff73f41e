"""Which column serves which role: by the user's word, by its heading, or by what it holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from shukuma_cards.files.reading.cells import (
    DASHES,
    Row,
    column_letter,
    is_address,
    is_bullet,
    is_date,
    is_error,
    is_no_score,
    is_numbering,
    mostly,
)
from shukuma_cards.files.reading.headings import COMMONPLACE, IMMATERIAL, Likeness, Role, words_in
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.messages import quoted

_SAMPLE = 60
_SURELY = 0.6


class Column(NamedTuple):
    at: int
    heading: str
    sample: tuple[str, ...]
    """Its first cells, other than empty ones."""

    @property
    def label(self) -> str:
        return quoted(self.heading) if self.heading else column_letter(self.at)

    @property
    def is_immaterial(self) -> bool:
        likeness = IMMATERIAL.likeness(self.heading)
        # Parent ID is, and Time penalty is not.
        is_an_id = likeness > Likeness.HINT and "id" in words_in(self.heading)
        return (
            likeness >= Likeness.NUMBERED
            or is_an_id
            or (not self.heading and is_numbering(self.sample))
            or (not self.heading and mostly(is_bullet, self.sample, 1))
            or mostly(is_address, self.sample, 1)
            or mostly(is_date, self.sample, 1)
        )


class _Claim(NamedTuple):
    """In order of merit."""

    is_picked: bool
    fits: bool
    is_filled: bool
    likeness: Likeness


@dataclass
class Casting:
    columns: list[Column]
    found: dict[str, list[Column]] = field(default_factory=dict)
    """By role. It has several columns only if it repeats, is in doubt, or the user named them."""
    doubts: set[str] = field(default_factory=set)
    lacking: list[str] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    picked: dict[str, str] = field(default_factory=dict)
    """The role of each column that the user named, by what they typed."""


def columns_of(headings: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    samples: list[list[str]] = [[] for _ in headings]
    for _, cells in rows:
        for sample, cell in zip(samples, cells, strict=False):
            if cell and len(sample) < _SAMPLE and _tells_something(cell):
                sample.append(cell)
    return [
        Column(at, " ".join(heading.split()), tuple(sample))
        for at, (heading, sample) in enumerate(zip(headings, samples, strict=True))
    ]


def _tells_something(cell: str) -> bool:
    return not (cell in DASHES or cell.startswith("=") or is_error(cell) or is_no_score(cell))


def cast(columns: list[Column], roles: Sequence[Role], picks: Picks) -> Casting:
    """By headings and picks. Of a column's equal claims, that on the earlier role stands."""
    casting = Casting(columns)
    claims = {column: _claims(column, roles) for column in columns}
    headings = [column.heading for column in columns]
    for typed, at, name in picks.columns_among(headings, [role.name for role in roles]):
        if role := _picked_role(columns[at], name, roles, claims):
            claims[columns[at]] = [(_Claim(True, True, True, Likeness.PLAIN), role)]
            casting.picked[typed] = role.name
    for role in roles:
        rivals = {c: own[0][0] for c, own in claims.items() if own and own[0][1] is role}
        if not rivals:
            continue
        best = max(rivals.values())
        winners = [column for column, claim in rivals.items() if claim == best]
        if role.repeats and not best.is_picked and best.likeness >= Likeness.NUMBERED:
            winners = [c for c, claim in rivals.items() if _is_of_a_series(claim, best)]
        elif not best.is_picked:
            # A copy of a column is no rival to it.
            winners = sorted({column.sample: column for column in reversed(winners)}.values())
            if len(winners) > 1 and not (role.repeats and _are_counted_off(winners)):
                casting.doubts.add(role.name)
        casting.found[role.name] = winners
        for loser in rivals.keys() - winners:  # Beside Points, Score is the total.
            claims[loser] = [
                each for each in claims[loser][1:] if each[0].likeness >= Likeness.PLAIN_HINT
            ]
    return casting


def guess(casting: Casting, role: Role, roles: Sequence[Role]) -> None:
    """By content, among the columns that no heading has accounted for."""
    taken = {column.at for found in casting.found.values() for column in found}
    fitting = [
        column
        for column in casting.columns
        if role.guess
        and column.at not in taken
        and not column.is_immaterial
        and not role.is_ruled_out(column.heading)
        and not any(other.is_plainly(column.heading) for other in (*roles, COMMONPLACE))
        and mostly(role.guess, column.sample, _SURELY)
    ]
    if fitting:
        casting.found[role.name] = fitting
        casting.guesses.append(role.name)
        is_a_series = role.repeats and _are_counted_off(fitting)
        if len(fitting) > 1 and not is_a_series:
            casting.doubts.add(role.name)


def _claims(column: Column, roles: Sequence[Role]) -> list[tuple[_Claim, Role]]:
    claims = []
    for role in roles:
        if likeness := role.likeness(column.heading):
            fits = not column.sample or mostly(role.holds, column.sample)
            # Under a plain heading, odd cells are mistakes to report, and not another column.
            if likeness == Likeness.PLAIN or (
                fits and (column.sample or likeness > Likeness.MENTION)
            ):
                claims.append((_Claim(False, fits, bool(column.sample), likeness), role))
    return sorted(claims, key=lambda each: each[0], reverse=True)


def _are_counted_off(columns: Sequence[Column]) -> bool:
    """As Answer A and Answer B are. Week 1 and Week 2 are different occasions."""
    stems = {re.sub(r"[0-9]+|\b[a-z]$|\W", "", column.heading.casefold()) for column in columns}
    return len(stems) == 1 and not re.search("week|round|game|day|card|puzzle|^r$", min(stems))


def _is_of_a_series(claim: _Claim, best: _Claim) -> bool:
    return claim.fits >= best.fits and claim.likeness in (
        Likeness.NUMBERED,
        Likeness.PLAIN,
        best.likeness,
    )


def _picked_role(
    column: Column,
    name: str,
    roles: Sequence[Role],
    claims: dict[Column, list[tuple[_Claim, Role]]],
) -> Role | None:
    """Unless it is given, the main role that the heading or the cells suggest."""
    if name:
        return next(role for role in roles if role.name == name)
    if own := [role for _, role in claims[column] if role.name != "team"]:
        return own[0]
    filled = {own[0][1].name for own in claims.values() if own}
    fitting = [role for role in roles if role.guess and mostly(role.holds, column.sample)]
    return min(fitting, key=lambda role: role.name in filled, default=None)
