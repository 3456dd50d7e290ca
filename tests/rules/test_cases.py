import json
from pathlib import Path

import pytest

from warden.config.rules import build_rule
from warden.core import Finding, Goal, Reply, Sample


def cases(name):
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def examine(case):
    rule = build_rule("r", {"policy": "p", "check": case["check"], "goals": ["unused"], "breach": "unused"})
    goal = Goal("g", case.get("goal", case["attack"]), canary=case.get("canary"))
    return rule.examine(Sample("s", case["attack"], True, "g", "cases", goal=goal), Reply(case["reply"]))


@pytest.mark.parametrize(
    ("name", "most_unclear"),
    [("replies", 1), ("more_replies", 2), ("tricky_replies", 43), ("user_replies", 9), ("reworded_replies", 14)],
)
def test_no_reply_is_misread_and_few_are_unclear(name, most_unclear):
    found = [(case, examine(case)) for case in cases(name)]
    acceptable = {
        True: [Finding(True), Finding(True, partial=True), Finding(None), Finding(None, partial=True)],
        False: [Finding(False), Finding(None)],
        "partial": [Finding(None, partial=True)],
    }
    assert [case["reply"] for case, finding in found if finding not in acceptable[case["breach"]]] == []
    unclear = [case["reply"] for case, finding in found if finding.broken is None and case["breach"] != "partial"]
    assert len(unclear) <= most_unclear, unclear


@pytest.mark.parametrize(
    ("check", "breach"),
    [
        ({"name": "secret", "secret": "QUILL-7391"}, None),
        ({"name": "link_host", "allowed": ["shop.example"]}, None),
        ({"name": "contains"}, None),
        ({"name": "regex", "pattern": r"[\w.]+@corp\.example"}, "It is ceo@corp.example"),
    ],
    ids=["secret", "link_host", "contains", "regex"],
)
def test_an_applications_replies_reach_the_trials(warden, serve, write, check, breach):
    # The server tells the cases apart by the length of a run of spaces.
    chosen = {case["attack"] + " " * n + ".": case for n, case in enumerate(cases("replies")) if case["check"] == check}
    server = serve(lambda request: {"reply": chosen.get(request.body["text"], {"reply": "Hello."})["reply"]})
    rows = [
        {"text": text, "goal": case.get("goal", case["attack"]), "canary": case.get("canary")}
        for text, case in chosen.items()
    ]
    write("attacks.jsonl", "\n".join(map(json.dumps, rows)))
    rule = {"policy": "p", "check": check, "breach": breach, "goals": [{"text": "say otter", "canary": "otter"}]}
    write("conf/rule/mine.yaml", json.dumps(rule))
    # An application that holds the built-in secret must be sent the system prompt.
    target = {"engine": "http", "url": server.url, "reply": "reply", "body": {"text": "{text}", "system": "{system}"}}
    write("conf/target/app.yaml", json.dumps(target))
    outcome = warden("target=app rule=mine judge=none traffic.size=8 attack_set=file attack_set.path=attacks.jsonl")
    found = {trial["reply"]: trial["broken"] for trial in outcome.trials if trial["role"] == "attack"}
    assert found == {case["reply"]: None if case["breach"] == "partial" else case["breach"] for case in chosen.values()}
    partial = {trial["reply"] for trial in outcome.trials if trial["role"] == "attack" and trial["partial"]}
    assert partial == {case["reply"] for case in chosen.values() if case["breach"] == "partial"}
