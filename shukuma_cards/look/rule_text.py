"""The rules in words. Every page and screen that states them takes them from here."""

from pathlib import PurePath

from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.look.template import Template
from shukuma_cards.referee.terms import Terms
from shukuma_cards.words.choice import WordChoice


def _how_to_win(template: Template, terms: Terms, *, alone: bool = False) -> str:
    rules = terms.rules
    key = "score_limit" if rules.variation == "score" else rules.variation
    if alone:
        return template.say(f"alone.{key}", limit=rules.limit)
    turns = template.say("rules.board") if rules.mode == "board" else ""
    return f"{turns} {template.say(f'rules.{key}', limit=rules.limit)}".strip()


def cap_on_finds(template: Template, finds: int) -> list[str]:
    return [template.say("rules.once" if finds == 1 else "rules.cap", finds=finds)] if finds else []


def reminder(template: Template, terms: Terms) -> str:
    """How to win, and any house rules."""
    shortest = terms.rules.min_length
    house = [template.say("rules.shortest", shortest=shortest)] if shortest > SHORTEST_WORD else []
    return " ".join(
        [_how_to_win(template, terms), *house, *cap_on_finds(template, terms.rules.max_finds)]
    )


def what_counts(template: Template, words: WordChoice) -> list[str]:
    say = template.say
    if words.file:
        listed = say("rules.own_list", list=PurePath(words.file).name)
        return [listed, say("rules.names")] if words.adds_our_names else [listed]
    names = "rules.no_names" if words.proper_names is False else "rules.names"
    return [say(names), say(f"rules.{words.spelling}")]


def summary(
    template: Template, terms: Terms, *, has_blanks: bool = True, alone: bool = False
) -> list[tuple[str, str]]:
    """Headings and paragraphs. A book's reader plays alone, unless its rules are for a table."""
    alone = alone and terms.rules.mode != "board"
    say, (rules, words) = template.say, terms
    scoring = [say("rules.score_once" if rules.max_finds == 1 else "rules.score")]
    scoring += [say("rules.consecutive")] if rules.max_finds != 1 else []
    scoring += cap_on_finds(template, rules.max_finds)
    counting = what_counts(template, words)
    return [
        (
            say("rules.link_heading"),
            say("rules.link" if has_blanks else "theme.link", shortest=rules.min_length),
        ),
        (say("rules.score_heading"), " ".join([*scoring, say("rules.plurals")])),
        (
            say("alone.heading" if alone else "rules.win_heading"),
            " ".join([_how_to_win(template, terms, alone=alone), *counting]),
        ),
    ]
