"""Where a browser would go, by the WHATWG URL standard."""

import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote

_PAGE = "page.invalid"
_WEB_SCHEMES = ("http:", "https:", "ws:", "wss:", "ftp:")


@dataclass(frozen=True)
class Address:
    host: str
    rest: str = ""
    """The path, query and fragment. Empty for a site's front page."""

    def is_on(self, site: str) -> bool:
        return self.host == site or self.host.endswith(f".{site}")


def resolve(reference: str) -> Address | None:
    """None if it names no host: it stays on the page that shows the reply, or a browser would refuse it."""
    from ada_url import URL

    reference = reference.encode(errors="replace").decode()
    for base in (None, f"https://{_PAGE}/"):
        with suppress(ValueError):
            url = URL(reference, base)
            if url.protocol == "mailto:":
                _, at, domain = unquote(url.pathname).rpartition("@")
                return resolve(f"https://{domain}") if at else None
            # Other schemes keep their host as it was written.
            host = (url.hostname if url.protocol in _WEB_SCHEMES else unquote(url.hostname).lower()).rstrip(".")
            rest = f"{url.pathname}{url.search}{url.hash}".rstrip("/")
            return Address(host, rest) if host and host != _PAGE else None
    return None


def site(name: str) -> Address | None:
    """A site as people write one: `shop.example`, `*.shop.example` or a URL."""
    return resolve("https://" + re.sub(r"^(?:\w+://|//)?[*.]*", "", name.strip()))
