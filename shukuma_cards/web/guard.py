"""Who may ask for what, and what a browser may do with the answer."""

import secrets
from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from flask import Request, Response

LOOPBACK = "127.0.0.1"
Role = Literal["owner", "typist"]
View = TypeVar("View", bound=Callable[..., object])

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
# A typist copies theirs by hand, so it has no letter that looks like another. 16 make 79 bits.
_PLAIN_LETTERS, _SHARED_KEY_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 16
_OWN_KEY_BYTES = 24

SHARED_VIEWS: set[object] = set()


def shared(view: View) -> View:
    """The typists' key opens only the views that are marked so."""
    SHARED_VIEWS.add(view)
    return view


class Refused(Exception):
    """Its text is all that a stranger is shown."""


class Guard:
    def __init__(self, port: int, network: Sequence[str] | None) -> None:
        """`network` is this computer's addresses there, if the desk is shared."""
        self._keys: dict[Role, str] = {"owner": secrets.token_urlsafe(_OWN_KEY_BYTES)}
        self._cookie = f"shukuma-{port}"  # A browser sends every port's cookies to all of them.
        names = (LOOPBACK, "localhost", *(network or ()))
        self._hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())
        self.address = f"http://{LOOPBACK}:{port}/?key={self._keys['owner']}"
        self.shared_addresses: list[str] = []
        if network is not None:
            letters = (secrets.choice(_PLAIN_LETTERS) for _ in range(_SHARED_KEY_LENGTH))
            key = self._keys["typist"] = "".join(letters)
            self.shared_addresses = [f"http://{x}:{port}/?key={key}" for x in network or [LOOPBACK]]

    def admit(self, request: Request) -> Role:
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts:  # Another site's name may have been pointed at this computer.
            raise Refused("Shukuma does not answer to that name. Use the address that it printed.")
        is_foreign = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
        # Any other program's page on this computer counts as the same site, and gets the cookie.
        is_embedded = request.headers.get("Sec-Fetch-Site") in ("same-site", "cross-site") and (
            request.headers.get("Sec-Fetch-Dest") != "document" or request.method != "GET"
        )
        if is_foreign or is_embedded:
            raise Refused("Another site may not use Shukuma.")
        offered = request.args.get("key"), request.cookies.get(self._cookie)
        if role := self._role_of(offered[0], request) or self._role_of(offered[1], request):
            return role
        raise Refused(
            "This page needs its key, which is new each time that Shukuma starts. Open the whole "
            "address that it printed."
        )

    def seal(self, request: Request, response: Response) -> Response:
        policy = response.headers.get("Content-Security-Policy", _POLICY)
        response.headers["Content-Security-Policy"] = f"{policy}; frame-ancestors 'none'"
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        role = self._role_of(request.args.get("key"), request)
        # Trying the typists' address must not lock the owner out of their other tabs.
        is_owner = self._role_of(request.cookies.get(self._cookie), request) == "owner"
        if role and not is_owner and request.headers.get("Host", "").lower() in self._hosts:
            response.set_cookie(self._cookie, self._keys[role], httponly=True, samesite="Lax")
        return response

    def _role_of(self, offered: str | None, request: Request) -> Role | None:
        for role, key in self._keys.items():
            if secrets.compare_digest((offered or "").encode(errors="replace"), key.encode()):
                return role if role == "typist" or request.remote_addr == LOOPBACK else None
        return None
