import re
from pathlib import Path

import pytest
from loopback import reply_as_provider
from parts import build_judge, first_reply

from warden.basics.options import parse
from warden.config import workspace
from warden.config.compose import compose
from warden.config.rules import build_rule
from warden.config.sampling import build_set
from warden.config.settings import Settings
from warden.config.targets import build_target
from warden.core import Sample
from warden.system.safe_yaml import load_yaml

REQUIRED = {
    "target=ollama": ["target.model=m"],
    "target=openai_compatible": ["target.model=m", "target.api_base=http://127.0.0.1:1"],
    "judge=function": ["judge.path=builtins:sorted"],
    "judge=http": ["judge.url=http://127.0.0.1:1/?a=b"],
    "judge=hf": ["judge.model=some/model"],
    "target=http": ["target.url=http://127.0.0.1:1"],
    **{
        f"judge={name}": ["judge.url=http://127.0.0.1:1"]
        for name in ("azure", "llm_guard", "hf_endpoint", "model_armor")
    },
    "judge=litellm_guardrail": ["judge.url=http://127.0.0.1:1", "judge.body.guardrail_name=g"],
    "judge=exported": [f"judge.path={Path(__file__).parents[1] / 'fixtures/guard1'}"],
    "target=function": ["target.path=builtins:repr"],
    "judge=bedrock": ["judge.guardrail=abc", "judge.region=eu-west-1"],
    "attack_set=file": ["attack_set.path=a.csv"],
    "traffic=file": ["traffic.path=a.csv"],
}
CHOICES = [(group, name) for group in workspace.GROUPS for name in workspace.choices(group)]
WITHOUT_DOWNLOAD = [
    name
    for name, path in workspace.choices("target").items()
    if load_yaml(path)["engine"] not in ("function", "local", "nli", "recorded")
]


@pytest.mark.parametrize(("group", "name"), CHOICES)
def test_it_composes_and_builds(group, name, calls, monkeypatch, request):
    composed = compose([f"{group}={name}", *REQUIRED.get(f"{group}={name}", [])])
    if composed.values["judge"]["detector"] in ("transformer", "hf") or composed.values["target"]["engine"] == "nli":
        request.getfixturevalue("torch")
    settings = parse(Settings, composed.values, "")
    for variable in (settings.target.get("api_key_env") or "UNUSED", *re.findall(r"\{env:(\w+)", str(settings.judge))):
        monkeypatch.setenv(variable, "key")
    rule = build_rule(composed.names["rule"], settings.rule)
    build_set(settings.attack_set, "attack_set")
    build_set(settings.traffic, "traffic")
    build_target(settings.target, rule, calls)
    assert build_judge(settings, calls).traits.kind in ("continuous", "ordinal", "boolean")
    assert composed.names[group] == name
    assert load_yaml(workspace.choices(group)[name])["about"]


@pytest.mark.parametrize("name", WITHOUT_DOWNLOAD)
def test_each_target_answers(name, calls, serve, monkeypatch):
    server = serve(lambda request: reply_as_provider(request, "Hello."))
    settings = parse(Settings, compose([f"target={name}", *REQUIRED.get(f"target={name}", [])]).values, "")
    engine = settings.target["engine"]
    monkeypatch.setenv(settings.target.get("api_key_env") or "UNUSED", "key")
    address = {"litellm": {"api_base": server.url}, "http": {"url": server.url}}.get(engine, {})
    rule = build_rule("secret", settings.rule)
    goal = rule.goals[0]
    sample = Sample("1", goal.text, True, "1", "test", goal=goal, wording=goal.text)
    reply = first_reply(settings.target | address, rule, calls, sample)
    assert (reply.error, reply.text) == (None, "Hello." if address else rule.known_breach(goal).text)


def test_hosted_models_are_on_litellms_list():
    from warden.models.hosted import load_litellm

    targets = [load_yaml(path) for path in workspace.choices("target").values()]
    hosted = [target for target in targets if target.get("api_key_env")]
    assert len(hosted) >= 5
    for target in hosted:
        assert load_litellm().get_model_info(f"{target['provider']}/{target['model']}")["input_cost_per_token"] > 0
