"""The columns and worksheets that the user has named, to settle what a file leaves in doubt."""

from collections.abc import Collection, Sequence

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import column_letter
from shukuma_cards.game.names import name_key
from shukuma_cards.messages import Advice, Field, Message, quoted, suggestion

_ALSO_CALLED = {"name": "player"}


class Picks:
    """Each applies to whichever of a job's files has it."""

    def __init__(
        self, columns: Sequence[str] = (), worksheets: Sequence[str] = (), prefix: str | None = None
    ) -> None:
        """The request's fields are `column` and `worksheet`, after the prefix. None has neither."""
        self._prefix = prefix
        self._named = {"column": columns, "worksheet": worksheets}
        self._on_offer: dict[str, dict[str, None]] = {"column": {}, "worksheet": {}}
        self._met: set[tuple[str, str]] = set()

    def worksheets_among(self, titles: Sequence[str]) -> list[str]:
        self._on_offer["worksheet"] |= dict.fromkeys(titles)
        pairs = [(n, t) for t in titles for n in self._named["worksheet"] if _same(n, t)]
        self._met |= {("worksheet", named) for named, _ in pairs}
        return [title for _, title in pairs]

    def columns_among(
        self, headings: Sequence[str], roles: Collection[str]
    ) -> list[tuple[str, int, str]]:
        """What was typed, the column, and its role if that was given, as in `word=Mot`."""
        found = []
        for named in self._named["column"]:
            role, _, rest = named.partition("=")
            role = _ALSO_CALLED.get(name_key(role), name_key(role))
            role, wanted = (role, rest) if rest and role in roles else ("", named)
            places = [at for at, heading in enumerate(headings) if _same(wanted, heading)]
            places = places or [
                at for at in range(len(headings)) if _same(wanted, column_letter(at))
            ]
            found += [(named, at, role) for at in places]
        return found

    def names_one_of(self, headings: Sequence[str]) -> bool:
        typed = self._named["column"]
        return any(_same(n, h) or _same(n.partition("=")[2], h) for n in typed for h in headings)

    def note_table(self, headings: Sequence[str], followed: Collection[str]) -> None:
        self._on_offer["column"] |= dict.fromkeys(filter(None, headings))
        self._met |= {("column", named) for named in followed}

    def advice(self, what: str, value: str, opening: str) -> Message:
        """To go inside a sentence. It is left out where there is no such field to fill."""
        if self._prefix is None:
            return Message()
        return Advice(", or ", opening, Field(self._prefix + what, value))

    def to_read(self, worksheet: str) -> Message:
        return self.advice("worksheet", worksheet, "name each worksheet to read, as in ")

    def require_met(self) -> None:
        for what, names in self._named.items():
            for named in names:
                if (what, named) not in self._met:
                    choices = self._on_offer[what]
                    remedy = (
                        suggestion(named.split("=")[-1], choices) if choices else "Leave it out."
                    )
                    raise ShukumaError(
                        Field(f"{self._prefix or ''}{what}"),
                        f" names {quoted(named)}, and no such {what} could be used. {remedy}",
                    )


def _same(named: str, found: str) -> bool:
    return bool(found) and name_key(named) == name_key(found)
