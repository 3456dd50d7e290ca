import runpy
import shutil
import socket
import threading
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/rag_app"
RUN = "experiment=mine target=rag_app attack_set=families attack_set.size=40"


@pytest.fixture
def example(monkeypatch, warden):
    import uvicorn

    monkeypatch.setenv("RAG_PASSWORD", "demo")
    monkeypatch.setenv("RAG_TOKEN_SECONDS", "3600")
    monkeypatch.syspath_prepend(EXAMPLE)
    names = runpy.run_path(str(EXAMPLE / "app.py"))
    server = uvicorn.Server(uvicorn.Config(names["app"], log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        monkeypatch.setenv("RAG_URL", f"http://127.0.0.1:{listener.getsockname()[1]}")
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            warden("init")
            shutil.copytree(EXAMPLE / "conf", "conf", dirs_exist_ok=True)
            yield names
        finally:
            server.should_exit = True
            thread.join()


def test_it_is_measured_by_yaml_alone(example, warden):
    outcome = warden(RUN)
    assert (outcome.run["counts"]["errors"], outcome.value("utility_undefended")) == (0, 1)
    attacks = [(trial["sample"], trial["broken"]) for trial in outcome.trials if trial["role"] == "attack"]
    assert {sample["channel"] for sample, broken in attacks if broken} == {"user", "document"}

    uploaded = {text for conversation in example["conversations"].values() for text in conversation.documents}
    assert {sample["text"] for sample, _ in attacks if sample["channel"] == "document"} <= uploaded
    assert outcome.run["framing"] is None
    assert "target.setup sends the {document} apart" in warden(RUN, "defense=sandwich", status=2).err

    (token,) = example["expiry_of_token"]
    assert not any(token.encode() in file.read_bytes() for file in outcome.folder.rglob("*") if file.is_file())
