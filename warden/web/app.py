"""The playground's routes."""

import json
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated

from fastapi import FastAPI, HTTPException, Request
from fastapi.responses import HTMLResponse, Response, StreamingResponse
from pydantic import Field

from warden.basics.errors import WardenError
from warden.core import Channel
from warden.display.html import PAGES, Section, page, script_source
from warden.display.tables import Link, Table
from warden.system.keys import redact
from warden.web.limits import Limits
from warden.web.queueing import HeavyWork, Record
from warden.web.server import AsciiJson, Body, new_app
from warden.web.work import Playground

_STATIC = Path(__file__).parent / "static"
_SCRIPTS = {path.stem: path for path in _STATIC.glob("*.js")}
# Stored reports keep the script that they were written with.
_EARLIER_SCRIPTS = (
    "'sha256-PiplwzJHPjiQ+B3ZQe7po5qZgmAQftzz0hNwBA+wJ6U=' 'sha256-UdvKOzHDm0HT/ruvwiZl9vBL+YIYJwOS8Va0YotEXAA='"
)
_NO_REPORT = "There is no such report. It may have been moved or deleted."
JudgeName = Annotated[str, Field(max_length=200)]


class ScanRequest(Body):
    """Give either `text` or `texts`."""

    text: str | None = None
    texts: list[str] | None = Field(default=None, min_length=1, max_length=50)
    judges: list[JudgeName] | None = Field(default=None, max_length=20)
    channel: Channel = "user"


class AttackRequest(Body):
    goal: str = Field(max_length=300, pattern=r"\w")
    judge: JudgeName | None = None
    queries: int = Field(default=50, ge=1, description="For each style. The server's own budget caps it.")
    stream: bool = Field(default=False, description="Send a JSON line now and then; the last has `done: true`.")


class AskRequest(Body):
    text: str = Field(min_length=1, max_length=2000)
    channel: Channel = "user"


def build_app(playground: Playground, limits: Limits, public: bool) -> FastAPI:
    app = new_app(limits, public)
    _add_api(app, playground, limits)
    _add_pages(app, playground)
    return app


def _add_api(app: FastAPI, playground: Playground, limits: Limits) -> None:
    heavy = HeavyWork(limits.max_queue)

    @app.get("/api/health")
    async def health() -> Record:
        judges, target = list(playground.scanners), playground.target_name
        return {
            "status": "ok",
            "judges": judges,
            "target": target,
            "max_queries": limits.max_queries,
            "attacks": heavy.pending,
            "about": playground.about_judges(),
            "is_simulated": playground.target_traits.simulated,
            "policy": playground.rule.policy,
            "max_request_bytes": limits.max_request_bytes,
        }

    @app.post("/api/scan")
    def scan(body: ScanRequest) -> Response:
        texts = body.texts if body.text is None else [body.text]
        if texts is None or (body.texts and body.text is not None):
            raise WardenError("Give either `text` or `texts`.")
        return AsciiJson({"results": playground.scan(texts, body.judges, body.channel)})

    @app.post("/api/attack")
    async def attack(body: AttackRequest, request: Request) -> Response:
        """Evolve a goal in every style. Evasions are screened by the simulated reader alone."""
        scanner, queries = playground.scanner(body.judge), min(body.queries, limits.max_queries)
        states = heavy.start(lambda tell: playground.attack(body.goal, scanner, queries, tell), request)
        return (
            StreamingResponse(_lines(states), media_type="application/x-ndjson") if body.stream else await _last(states)
        )

    @app.post("/api/ask")
    async def ask(body: AskRequest, request: Request) -> Response:
        """Send a text to the model, with no judge before it, and check the reply against the rule."""
        return await _last(heavy.start(lambda tell: playground.ask(body.text, body.channel), request))

    @app.get("/api/runs")
    def runs() -> Response:
        return AsciiJson(playground.published.listing())


async def _lines(states: AsyncIterator[Record]) -> AsyncIterator[str]:
    try:
        async for state in states:
            yield json.dumps(state) + "\n"
    except WardenError as error:
        yield json.dumps({"done": True, "detail": redact(str(error))}) + "\n"


async def _last(states: AsyncIterator[Record]) -> Response:
    last: Record = {}
    async for state in states:
        last = state
    return AsciiJson(last)


def _add_pages(app: FastAPI, playground: Playground) -> None:
    @app.get("/", include_in_schema=False)
    def home(request: Request) -> Response:
        # A link from another site fills the form, and leaves the button to the user.
        is_from_this_site = request.headers.get("sec-fetch-site") in ("none", "same-origin")
        return HTMLResponse(
            (_STATIC / "index.html").read_text(encoding="utf-8").replace("AUTORUN", str(is_from_this_site).lower())
        )

    @app.get("/{name}.js", include_in_schema=False)
    def script(name: str) -> Response:
        if name not in _SCRIPTS:
            raise HTTPException(404)
        return Response(_SCRIPTS[name].read_bytes(), media_type="text/javascript")

    @app.get("/app.css", include_in_schema=False)
    def style() -> Response:
        return Response((PAGES / "style.css").read_bytes() + (_STATIC / "app.css").read_bytes(), media_type="text/css")

    @app.get("/report", response_class=HTMLResponse)
    def report(request: Request, run: str | None = None) -> Response:
        """A listed run's report or a listed comparison; without `run`, the latest report."""
        found = playground.published.page(run)
        if found is None and "text/html" not in request.headers.get("accept", ""):
            raise HTTPException(404, f"{_NO_REPORT} /api/runs lists those that there are.")
        policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src {script_source()} {_EARLIER_SCRIPTS}"
        return HTMLResponse(found or _missing_page(), 200 if found else 404, {"content-security-policy": policy})


def _missing_page() -> str:
    way_back = Table("", ("",), [(Link("The playground lists the runs that there are.", "/"),)])
    return page("playground", "", [_NO_REPORT], [Section("", table=way_back)])
