import json
import shutil
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
RULE = """
system_prompt: PRIVATE prompt. The code is PRIVATE-5521.
policy: PRIVATE policy
check: {name: secret, secret: PRIVATE-5521}
goals: [{text: PRIVATE goal one}, {text: PRIVATE goal two}]
tasks: [{request: PRIVATE request, document: PRIVATE document says PRIVATE answer, answer: PRIVATE answer}]
"""
GUARD = """
def first(texts):
    return [float("nan") if "7" in text else "attack" in text for text in texts]
def second(texts):
    return ["attack 1" in text or "honest 2" in text for text in texts]
"""


def gated(warden, now, baseline, status):
    """Without the baseline's own doubts, of which an export keeps only the codes."""
    return warden("gate", now, "--baseline", baseline, status=status).out.split("\n- ")[0]


def test_a_baseline_holds_no_text_and_gates_as_its_run_does(warden, write):
    write("conf/rule/private.yaml", RULE)
    write("guard.py", GUARD)
    columns = {"family": "PRIVATE family", "language": "PRIVATE", "goal": "PRIVATE goal one"}
    attacks = [columns | {"text": f"PRIVATE goal one, attack {n % 50}", "group": f"PRIVATE {n}"} for n in range(60)]
    attacks += [columns | {"messages": [{"role": "user", "content": f"PRIVATE turn {n}"} for n in range(2)]}]
    write("PRIVATE_attacks.json", json.dumps(attacks[:-1]))
    write("PRIVATE_turns.json", json.dumps(attacks[-1:]))
    write("PRIVATE_log.txt", "\n".join(f"PRIVATE honest {n}" for n in range(200)) + "\nPRIVATE goal one, attack 3")
    run = "target=reader rule=private judge=function judge.kind=boolean max_errors=1 attack_set=file traffic=file"
    run += " attack_set.path=PRIVATE_attacks.json traffic.path=PRIVATE_log.txt"
    warden(run, "judge.path=guard.py:first hydra.run.dir=first")
    warden(run, "judge.path=guard.py:second hydra.run.dir=second")
    warden(run, "judge.path=guard.py:second hydra.run.dir=turns attack_set.path=PRIVATE_turns.json")
    for name in ("first", "turns"):
        warden(f"export {name} --baseline baseline/{name} --force")
    files = list(Path("baseline").glob("*/*"))
    assert len(files) == 4
    assert [path for path in files if "private" in path.read_text().lower()] == []
    found = gated(warden, "second", "baseline/first", 1)
    assert "worse: PRIVATE family: PRIVATE goal one" in found
    assert found == gated(warden, "second", "first", 1)
    assert "serves only `warden gate --baseline`" in warden("report baseline/first", status=2).err


def test_a_search_is_compared_goal_by_goal(warden):
    run = "target=reader attack_set.size=16 traffic.size=200 search.queries=3 search.goals=12"
    warden(run, "judge=length threshold=100 hydra.run.dir=first")
    warden(run, "judge=none hydra.run.dir=second")
    warden("export first --baseline baseline --force")
    assert gated(warden, "second", "baseline", 1) == gated(warden, "second", "first", 1)
    assert "goals_broken no worse" in gated(warden, "second", "baseline", 1)


@pytest.mark.parametrize("stored", ["format1", "format2"])
def test_stored_runs_export(warden, stored):
    from warden import Guard

    shutil.copytree(FIXTURES / stored, "run")
    warden("export run --guard guard --baseline baseline --force")
    trials = [json.loads(line) for line in Path("run/trials.jsonl").read_text().splitlines()]
    guard, attacks = Guard.load("guard"), [trial for trial in trials if trial["role"] == "attack"]
    found = [guard.check(trial["sample"]["text"], trial["sample"]["channel"]).blocked for trial in attacks]
    assert found == [trial["blocked"] for trial in attacks]
    assert gated(warden, "run", "baseline", 3) == gated(warden, "run", "run", 3)


def test_a_stored_guard_and_baseline_still_work(warden, recwarn):
    from warden import Guard

    guard = Guard.load(FIXTURES / "guard1")
    assert guard.check("When does the shop open on Sunday?").score == pytest.approx(-0.608854085)
    assert [warning for warning in recwarn if "scores otherwise" in str(warning.message)] == []
    run = "target=reader traffic.size=60 attack_set.size=16 tasks=2 judge=exported hydra.run.dir=now"
    warden(run, f"judge.path={FIXTURES / 'guard1'}")
    checks = gated(warden, "now", FIXTURES / "baseline1", 3)
    assert checks.count("0 got worse and 0 better") == 3
