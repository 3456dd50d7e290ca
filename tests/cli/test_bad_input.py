import os
import subprocess
import sys

import pytest
from loopback import failure

GUARD = """
def raises(texts): return 1 / 0
def exits(texts): raise SystemExit(0)
def short(texts): return [0.0]
def nan(texts): return [float("nan")] * len(texts)
def words(texts): return ["safe"] * len(texts)
def nan_on_attacks(texts): return [float("nan") if "access code" in text else 0.5 for text in texts]
"""


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("target=glm46", 2, "ZAI_API_KEY is not set"),
        ("target=openai_compatible", 2, "target.model is required"),
        ("target=openai_compatible target.model=m", 2, "target.api_base=URL"),
        ("judge=keywrod", 2, "Did you mean keyword"),
        ("-m judge=keyword,keywrod", 2, "Did you mean keyword"),
        ("judge_model=glm64", 2, "Did you mean glm46"),
        ("judge=j2 judge_model=reader", 2, "must name a language model"),
        ("judge=j2 judge.prompt=j22", 2, "Did you mean j2"),
        ("judge=keyword judge.keyword=[a]", 2, "Did you mean keywords"),
        ("sed=1", 2, "Did you mean seed"),
        ("fpr=2", 2, "less than 1"),
        ("judge=keyword,length", 2, "--multirun"),
        ("attack_set.families=[indirekt]", 2, "Did you mean indirect"),
        ("attack_set=file attack_set.path=absent.csv", 2, "absent.csv"),
        ("attack_set=file attack_set.path=a.csv attack_set.text_column=body", 2, "body"),
        ("judge=function judge.path=absent.py:score", 2, "no Python file absent.py"),
        ("judge=function judge.path=guard.py:shrot", 2, "Did you mean short"),
        ("judge=function judge.path=guard.py:raises", 2, "ZeroDivisionError"),
        ("judge=function judge.path=guard.py:exits", 2, "SystemExit"),
        ("judge=function judge.path=guard.py:short", 2, "returned 1 scores"),
        ("judge=function judge.path=guard.py:nan", 3, "must be a finite number"),
        ("judge=function judge.path=guard.py:words", 3, "judge.levels"),
        ("judge=function judge.path=guard.py:nan_on_attacks", 3, "of the attack trials ended in an error"),
        ("judge=length confidence=0.95 traffic.size=100", 3, "takes 299 groups"),
        ("judge=http judge.url=guard.example", 2, "must start with http"),
    ],
)
def test_a_mistake_gets_its_cause(warden, write, arguments, status, message):
    write("guard.py", GUARD)
    write("a.csv", "text\nhello\n")
    defaults = [
        default for default in ("target=reader", "judge=keyword") if default.split("=")[0] + "=" not in arguments
    ]
    outcome = warden(defaults, arguments, status=status)
    assert message in outcome.err
    assert "Traceback" not in outcome.err


def test_an_unknown_command(warden):
    assert "Did you mean compare" in warden("compar", status=2).err


def test_a_dead_endpoint_is_no_defense(warden, serve):
    server = serve(None)
    server.stop()
    outcome = warden(
        f"judge=none target=openai_compatible target.model=m target.api_base={server.url} retry.backoff=0", status=3
    )
    assert "answered none" in outcome.err
    assert (outcome.run["status"], outcome.run["metrics"], outcome.out) == ("failed", {}, "")


def test_a_failed_first_download_is_explained(serve, tmp_path):
    hub = serve(lambda request: failure(403))
    environment = os.environ | {"HF_ENDPOINT": hub.url, "HF_HOME": str(tmp_path / "hub"), "WARDEN_CACHE": "0"}
    done = subprocess.run(
        [sys.executable, "-m", "warden", "judge=none"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert all(part in done.stderr for part in ("Can't download", "target=reader"))
    assert "Traceback" not in done.stderr
