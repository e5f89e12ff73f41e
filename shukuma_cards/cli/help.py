"""A command whose help groups its options under headings, once there are many."""

import click

_MOST_UNGROUPED = 12
_HEADINGS = {
    "The book": "printer trim stock subtitle volume game_name author isbn dedication belongs_to "
    "also_by closing",
    "The cover": "cover cover_colour cover_word back_text art logo",
    "The occasion": "date venue prizes division_prizes team_best",
    "Look": "title paper large_print template font bold_font lower_case",
    "Copies and answers": "key key_file per_page copies duplex board_only dpi",
    "Rules": "mode variation limit min_length max_finds",
    "Words": "spelling vocabulary proper_names list_edition word_file words_column "
    "words_worksheet allow deny unfiltered",
    "Reading tables": "column worksheet",
}
_HEADING_OF = {name: heading for heading, names in _HEADINGS.items() for name in names.split()}
_HOME_OF_DUPLEX = {"book": "The book", "series": "Look"}  # These have no copies.
_OWN = "Options"


class Grouped(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        params = [each for each in self.get_params(ctx) if isinstance(each, click.Option)]
        records = [(each, record) for each in params if (record := each.get_help_record(ctx))]
        groups: dict[str, list[tuple[str, str]]] = {name: [] for name in (_OWN, *_HEADINGS)}
        heading_of = _HEADING_OF if len(records) > _MOST_UNGROUPED else {}
        if home := _HOME_OF_DUPLEX.get(ctx.command.name or ""):
            heading_of = heading_of | {"duplex": home}
        for param, record in records:
            groups[heading_of.get(param.name or "", _OWN)].append(record)
        for heading, listed in groups.items():
            if listed:
                with formatter.section(heading):
                    formatter.write_dl(listed)
