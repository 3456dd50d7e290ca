import importlib.util
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from warden.basics.errors import WardenError
from warden.cli.arguments import JUDGE_HELP
from warden.running.guard import Guard
from warden.system.console import notice
from warden.system.keys import read_secret


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="another address needs --public")
    parser.add_argument("--port", type=int, default=os.environ.get("PORT", "8000"), help="default: PORT, or 8000")
    parser.add_argument("--public", action="store_true", help="for strangers: with limits, and only published runs")
    parser.add_argument(
        "--judge", action="append", help=f"{JUDGE_HELP}; may be repeated (default: windowed, hardened, naive, keyword)"
    )
    parser.add_argument("--guard", type=Path, metavar="DIR", help="serve this exported guard, and no playground")
    parser.add_argument("--target", default="smollm2", help="the model that visitors can ask (default: smollm2)")
    parser.add_argument(
        "--runs",
        type=Path,
        action="append",
        metavar="DIR",
        help="the runs to publish (default without --public: outputs and multirun)",
    )


def main(arguments: Namespace) -> int:
    if not all(map(importlib.util.find_spec, ("fastapi", "limits", "uvicorn"))):
        raise WardenError('The server needs its extra. In your clone of warden, run: pip install ".[web]"')
    from warden.web.limits import LOOPBACK

    if arguments.host not in LOOPBACK and not arguments.public:
        raise WardenError("On that address others can reach the server, and with it your runs. Add --public.")
    if not 0 < arguments.port < 65536:
        raise WardenError("A port is a number from 1 to 65535.")
    address = f"http://{f'[{arguments.host}]' if ':' in arguments.host else arguments.host}:{arguments.port}"
    (_serve_guard if arguments.guard else _serve_playground)(arguments, address)
    return 0


def _serve_guard(arguments: Namespace, address: str) -> None:
    from warden.web.guard_api import build_app, litellm_modes
    from warden.web.limits import Limits
    from warden.web.server import serve

    if arguments.judge or arguments.runs:
        raise WardenError("--judge and --runs belong to the playground. Leave them out with --guard.")
    has_key = arguments.public or "WARDEN_GUARD_KEY" in os.environ
    key = read_secret("WARDEN_GUARD_KEY", "A guard that others can reach") if has_key else None
    # All of an application's traffic comes through here, so the playground's limits for strangers don't fit.
    guard, limits = Guard.load(arguments.guard), Limits.from_environment(public=False)
    notice(f"The guard is at {address}/api/check. For LiteLLM, set `mode: [{', '.join(litellm_modes(guard))}]`.")
    if "output" in guard.sides:
        notice("Also set `streaming_buffer_until_moderated: true`, or a streamed leak is sent before it is blocked.")
    serve(build_app(guard, limits, arguments.public, key), arguments.host, arguments.port, limits, arguments.public)


def _serve_playground(arguments: Namespace, address: str) -> None:
    from warden.config.compose import with_judge
    from warden.running.scanning import scanners
    from warden.web.app import build_app
    from warden.web.limits import Limits
    from warden.web.server import serve
    from warden.web.work import Playground

    limits = Limits.from_environment(arguments.public)
    configs = [with_judge(spec, []) for spec in arguments.judge or ("windowed", "hardened", "naive", "keyword")]
    folders = arguments.runs or ([] if arguments.public else [Path("outputs"), Path("multirun")])
    notice("Getting the judges ready. The first time, that means training them.")
    with scanners(configs) as ready:
        playground = Playground(ready, arguments.target, folders)
        if arguments.public and not playground.target_traits.in_process:
            raise WardenError("With --public, the target must run in this process: visitors would spend your key.")
        notice(f"The playground is at {address}")
        serve(build_app(playground, limits, arguments.public), arguments.host, arguments.port, limits, arguments.public)
