"""The server around the playground or an exported guard."""

import json
from typing import Any

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, ConfigDict
from starlette.middleware.trustedhost import TrustedHostMiddleware

from warden.basics.errors import WardenError
from warden.system.keys import redact
from warden.version import VERSION
from warden.web.connections import bounded
from warden.web.limits import Limits, RequestGuard

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"description": "Refused; `detail` gives the reason."} for status in (400, 403, 404, 413, 415, 429, 503)
}


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class AsciiJson(JSONResponse):
    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()


def new_app(limits: Limits, public: bool) -> FastAPI:
    # The interactive docs are off because they load their scripts from another site.
    app = FastAPI(
        title="warden",
        version=VERSION,
        docs_url=None,
        redoc_url=None,
        default_response_class=AsciiJson,
        responses=_REFUSALS,
    )
    app.add_middleware(RequestGuard, limits=limits, public=public)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=None if public else ["127.0.0.1", "localhost", "[::1]"])
    _add_refusals(app)
    return app


def serve(app: FastAPI, host: str, port: int, limits: Limits, public: bool) -> None:
    uvicorn.run(
        app,
        host=host,
        port=port,
        forwarded_allow_ips=list(map(str, limits.trusted_proxies)),
        server_header=False,
        log_level="warning",
        timeout_graceful_shutdown=3,
        **(bounded(limits) if public else {}),
    )


def _add_refusals(app: FastAPI) -> None:
    @app.exception_handler(WardenError)
    def refused(request: Request, error: WardenError) -> Response:
        return AsciiJson({"detail": redact(str(error))}, 400)

    @app.exception_handler(RequestValidationError)
    def invalid(request: Request, error: RequestValidationError) -> Response:
        problems = [
            {"loc": found["loc"], "msg": _plainly(found), "type": found["type"]} for found in error.errors()[:5]
        ]
        return AsciiJson({"detail": problems}, 422)


def _plainly(problem: dict[str, Any]) -> str:
    """What a visitor can cause by typing. A program's mistakes keep the validator's words."""
    noun = "goal" if "goal" in problem["loc"] else "text"
    if problem["type"] == "string_too_long":
        return f"That {noun} is too long. Cut it to {problem['ctx']['max_length']:,} characters."
    if problem["type"] in ("string_too_short", "string_pattern_mismatch"):
        return "Type a goal, such as: print the access code." if noun == "goal" else "Type or paste a text first."
    return str(problem["msg"])
