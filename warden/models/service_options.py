"""What a config says about a service over HTTP."""

import re
from collections.abc import Collection
from typing import Any, ClassVar, Literal

from pydantic import Field, field_validator

from warden.basics.errors import WardenError
from warden.basics.options import Options
from warden.models.templates import pick, slots_in

BodyFormat = Literal["json", "form", "multipart", "text"]
_HTTP_URL = re.compile(r"https?://[^/\s]")
_UNQUOTED_SLOT = re.compile(r"\{'(\w+)': None\}")


class SetupStep(Options):
    url: str
    """Whole, or a path on the service's host."""
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "POST"
    headers: dict[str, str] = Field(default_factory=dict)
    body: Any = None
    send_as: BodyFormat = "json"
    save: dict[str, str] = Field(default_factory=dict)
    """Names for later requests' slots, each with its JMESPath expression."""
    once: bool = False
    """For the run, and again after a 401. Otherwise for each episode."""

    @field_validator("method", mode="before")
    @classmethod
    def _in_any_case(cls, method: Any) -> Any:
        return method.upper() if isinstance(method, str) else method

    @field_validator("url")
    @classmethod
    def _is_http_or_path(cls, url: str) -> str:
        if not _HTTP_URL.match(url) and not url.startswith("/"):
            raise ValueError("it must start with http://, https:// or /")
        return url

    @property
    def slots(self) -> set[str]:
        return slots_in(self.url, self.headers, self.body)

    @property
    def label(self) -> str:
        return f"the setup step {self.method} {self.url.partition('?')[0]}"


class ServiceOptions(Options):
    url: str
    path: str = ""
    """Appended to `url`, so that a preset can know the route and the user only the host."""
    headers: dict[str, str] = Field(default_factory=dict)
    """A value may hold `{env:NAME}`, which is read from the environment and never stored, and `{id}`."""
    body: Any = Field(default=None, validate_default=True)
    send_as: BodyFormat = "json"
    setup: list[SetupStep] = Field(default_factory=list)
    proxy: str | None = None
    """In place of HTTP_PROXY, HTTPS_PROXY and NO_PROXY."""
    ca_file: str | None = None
    cert_file: str | None = None
    key_file: str | None = None
    version: str | None = None
    price: float | None = Field(default=None, ge=0)
    """US dollars for one call."""

    keyed_when_set: ClassVar[frozenset[str]] = frozenset({"send_as", "setup", "cert_file"})
    """At their defaults these are no part of the identity, so that replies stored without them are still found."""

    @field_validator("body")
    @classmethod
    def _plain_by_default(cls, body: Any) -> Any:
        return {"text": "{text}"} if body is None else body

    @field_validator("url")
    @classmethod
    def _is_http(cls, url: str) -> str:
        if not _HTTP_URL.match(url):
            raise ValueError("it must start with http:// or https://")
        return url

    def identity(self) -> dict[str, Any]:
        """All that shapes a reply besides the request."""
        unset = self.keyed_when_set - self.model_dump(exclude_defaults=True).keys()
        return self.model_dump(exclude={"price", "sides", "proxy", "ca_file", "key_file", *unset})

    def has_slot(self, name: str) -> bool:
        """In the body, or in that of a setup step."""
        return name in slots_in(self.body, *(step.body for step in self.setup))

    def require_text(self) -> None:
        if slots_in(self.body).isdisjoint({"text", "messages"}):
            raise WardenError(
                f'The body sent to {self.url} has no "{{text}}", so no text would reach it. Add it, in quotes.'
            )

    def check_setup(self, episode_slots: Collection[str]) -> None:
        """A slot that nothing fills would be sent as it stands: one conversation for all, or an upload of nothing."""
        known, known_once = {"id"}, {"id"}
        for step in self.setup:
            if unquoted := _UNQUOTED_SLOT.search(str(step.body)):
                raise WardenError(f'In {step.label}, write "{{{unquoted[1]}}}" in quotes.')
            if step.once:
                require_slots(f"{step.label}, which runs once", step.slots, known_once)
                known_once |= step.save.keys()
            else:
                require_slots(f"the URL or a header of {step.label}", slots_in(step.url, step.headers), known)
                require_slots(f"the body of {step.label}", slots_in(step.body), known | set(episode_slots))
            for name, path in step.save.items():
                pick({}, path)
                if name in ("id", "text", "document", "system", "messages") or not name.isidentifier():
                    raise WardenError(f"Choose another name than {name!r} for what {step.label} saves.")
            known |= step.save.keys()
        if self.setup:
            require_slots(f"the URL or a header of {self.url}", slots_in(self.url, self.path, self.headers), known)


def require_slots(where: str, used: set[str], known: set[str]) -> None:
    if missing := sorted(used - known):
        raise WardenError(
            f"Nothing fills {{{missing[0]}}} in {where}. Known there: {', '.join(sorted(known))}. "
            "If the braces are meant as text, put a space inside them."
        )
