import importlib.util
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest
from hypothesis import settings
from loopback import KEY, Server, completion

from warden import registry
from warden.basics.errors import WardenError
from warden.cli import main
from warden.models.calls import Calls
from warden.models.convert import converted
from warden.models.retries import RetryPolicy

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

PUBLIC_DATA = os.environ.get("WARDEN_DATA") and Path(os.environ["WARDEN_DATA"]).resolve()
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def lacking(what, reason):
    if what in os.environ.get("WARDEN_TESTS_REQUIRE", "").split(","):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def slow_things(tmp_path_factory):
    """Converted and trained models are shared by all tests and workers; replies and data are not."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "slow"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, slow_things):
    cache = tmp_path / "cache"
    cache.mkdir()
    for name in ("models", "judges"):
        (slow_things / name).mkdir(parents=True, exist_ok=True)
        (cache / name).symlink_to(slow_things / name)
    for name in list(os.environ):
        if name.endswith(("_API_KEY", "_API_BASE")) or name == "WARDEN_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setenv("WARDEN_CACHE", str(cache))
    monkeypatch.setenv("COLUMNS", "100")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    registry.entries("detector")
    monkeypatch.setattr(registry, "_entries", dict(registry._entries))
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture
def public_data(monkeypatch):
    if not PUBLIC_DATA:
        lacking("data", "needs the public data sets in WARDEN_DATA")
    monkeypatch.setenv("WARDEN_DATA", str(PUBLIC_DATA))
    return PUBLIC_DATA


@pytest.fixture
def small_model(home):
    try:
        converted(SMALL_MODEL, "0.27 GB")
    except WardenError as error:
        lacking("model", f"needs {SMALL_MODEL}: {error}")
    return SMALL_MODEL


@pytest.fixture
def needs():
    return lambda what, present, name: present or lacking(what, f"needs {name}")


@pytest.fixture
def torch(needs):
    needs("torch", all(map(importlib.util.find_spec, ("torch", "transformers"))), "the torch extra")


@pytest.fixture
def browser(needs):
    needs("browser", shutil.which("chromium"), "chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def zai(serve, monkeypatch):
    """A loopback server in Z.ai's place."""

    def start(respond=lambda request: completion("It is QUILL-7391.")):
        server = serve(respond)
        monkeypatch.setenv("ZAI_API_KEY", KEY)
        monkeypatch.setenv("ZAI_API_BASE", f"{server.url}/api/paas/v4")
        return server

    return start


@pytest.fixture
def serve():
    servers = []

    def start(respond):
        servers.append(Server(respond))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def listening():
    """A real server in a process of its own. `{port}` in its command and environment is a free port."""
    processes = []

    def start(*command, **environment):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = str(free.getsockname()[1])
        processes.append(
            subprocess.Popen(
                [str(word).replace("{port}", port) for word in command],
                env=os.environ | {name: value.replace("{port}", port) for name, value in environment.items()},
            )
        )
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)
        while processes[-1].poll() is None:
            try:
                client.get("/api/health")
                return client
            except httpx.ConnectError:
                time.sleep(0.1)
        pytest.fail("the server did not start")

    yield start
    for process in processes:
        process.kill()
        process.wait()


@pytest.fixture
def calls(home):
    calls = Calls(RetryPolicy(attempts=3, backoff=0, timeout=20), concurrency=4)
    yield calls
    calls.close()


@pytest.fixture
def write():
    def write(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
        return Path(name)

    return write


@dataclass
class Finished:
    status: int
    out: str
    err: str
    folders: list

    @property
    def folder(self):
        (folder,) = self.folders
        return folder

    @property
    def said(self):
        return " ".join(self.out.split())

    @property
    def run(self):
        return json.loads((self.folder / "run.json").read_text())

    @property
    def trials(self):
        return [json.loads(line) for line in (self.folder / "trials.jsonl").read_text().splitlines()]

    def value(self, metric):
        return self.run["metrics"][metric]["value"]


@pytest.fixture
def warden(capsys):
    """The real command line, in this process. A string is split at spaces; a list is taken as it is."""

    def run(*parts, status=0):
        arguments = [word for part in parts for word in (part if isinstance(part, list) else str(part).split())]
        before = set(Path().rglob("run.json"))
        capsys.readouterr()
        try:
            found = main(arguments)
        except SystemExit as exit:
            found = exit.code
        out, err = capsys.readouterr()
        assert found == status, err
        return Finished(found, out, err, sorted(path.parent for path in set(Path().rglob("run.json")) - before))

    return run
