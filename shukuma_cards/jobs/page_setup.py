"""From page options to what the renderer takes."""

from shukuma_cards.files.templates import read_template
from shukuma_cards.jobs.options import PageOptions
from shukuma_cards.look.template import TEMPLATES
from shukuma_cards.render.pages.handout import PageSetup


def page_setup(page: PageOptions) -> PageSetup:
    given = page.given()
    template = read_template(
        given.pop("template", TEMPLATES[0]), given.pop("font", None), given.pop("bold_font", None)
    )
    return PageSetup(template=template, **given)
