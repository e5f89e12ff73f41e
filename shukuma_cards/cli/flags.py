"""What the command line calls each field of a request."""

from shukuma_cards.messages import Field, as_typed

_NOT_AS_SPELT = {
    "cards": "CARDS",
    "card": "CARD",
    "numbers": "NUMBERS",
    "output": "-o",
    "printer": "--for",
    "processes": "--jobs",
    "round_number": "--round",
    "word_file": "--words",
}


def flag_for(field: Field) -> str:
    flag = _NOT_AS_SPELT.get(field.name, "--" + field.name.replace("_", "-"))
    return f"{flag} {as_typed(field.value)}" if field.value else flag
