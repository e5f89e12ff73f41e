"""The Content-Security-Policy of our pages, which lets them fetch nothing."""

import base64
import hashlib
import re
from collections.abc import Iterable

from shukuma_cards.errors import ShukumaError
from shukuma_cards.render.html.script import joined_script

_STYLE = re.compile(b"<style>(.*?)</style>", re.DOTALL)


def policy_for(page: bytes) -> str:
    """For serving any page of ours. Whatever the page holds, only our own script may run."""
    if b"<script" in page and joined_script().encode() not in page:
        raise ShukumaError(
            "This version of Shukuma did not make that page, and so does not run it. Download it "
            "from Files, and open it from there."
        )
    return policy_with(_STYLE.findall(page))


def policy_with(styles: Iterable[bytes]) -> str:
    allowed = " ".join(map(_hashed, styles)) or "'none'"
    return (
        f"default-src 'none'; script-src {_hashed(joined_script().encode())}; "
        f"style-src {allowed}; font-src data:; img-src data:; base-uri 'none'; form-action 'none'"
    )


def _hashed(source: bytes) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source).digest()).decode()}'"
