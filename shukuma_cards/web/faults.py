"""Messages in a form's own terms, and the box that each belongs beside."""

import logging
import re
from collections.abc import Iterator

from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Field, Message, quoted
from shukuma_cards.web.forms.boxes import Form
from shukuma_cards.web.forms.filled import Filled
from shukuma_cards.web.forms.folder import SCRATCH

_IN_SCRATCH = re.compile(rf"{re.escape(SCRATCH)}\w+[/\\]\w+[/\\]")


def explained(error: Exception) -> ShukumaError:
    if isinstance(error, ShukumaError):
        return error
    if isinstance(error, OSError):
        return ShukumaError(f"{error.strerror}. Check that the folder is there, and has room.")
    if isinstance(error, MemoryError):
        return ShukumaError("There is not enough memory. Ask for less at a time.")
    logging.getLogger(__name__).error("This is a fault in Shukuma.", exc_info=error)
    return ShukumaError("Something went wrong in Shukuma. The window that started it says what.")


def worded(message: Message, form: Form | None = None) -> str:
    def naming(field: Field) -> str | None:
        if not (box := form and form.box_for(field.name)):
            return None
        value = field.value and box.choices.get(field.value, field.value)
        return f"“{box.label}: {value}”" if value else f"“{box.label}”"

    text = _IN_SCRATCH.sub("", message.worded(naming))
    for field in message.fields:  # One that is not on the form is left as a recipe has it.
        text = text.replace(str(field), str(field).replace("_", " ").replace("=", " "))
    return text.encode(errors="replace").decode()


def box_at_fault(message: Message, filled: Filled) -> str:
    """Its name; or nothing, if the message is about the whole form."""
    return next(_suspects(message, filled), "")


def _suspects(message: Message, filled: Filled) -> Iterator[str]:
    """A message quotes what was typed, or names its file, before it names any remedy."""
    text = str(message)
    unprintable = re.findall(r"has no '([^\0-\x7f])'", text)
    for name, typed in filled.as_typed():
        is_quoted = any(quoted(each) in text for each in (typed, *re.split("[\n,]+ *", typed)))
        if (
            is_quoted
            or set(unprintable) & set(typed)
            or (len(typed) > 3 and text.startswith(typed))
        ):
            yield name
    yield from (name for name, file in filled.files.items() if file in text)
    yield from (box.name for each in message.fields if (box := filled.form.box_for(each.name)))
