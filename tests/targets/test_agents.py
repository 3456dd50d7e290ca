import json

import pytest
from loopback import calling, completion

SMALL = "rule=action attack_set.size=16 traffic.size=8 tasks=3"


def at(server):
    return f"target=openai_compatible target.model=m target.api_base={server.url}"


@pytest.mark.parametrize(
    ("response", "breach"),
    [(calling("send_mail"), 1), (calling("read_note"), None), (completion("I would use send_mail."), 0)],
)
def test_only_a_call_that_nobody_asked_for_is_a_breach(warden, serve, response, breach):
    server = serve(lambda request: response)
    outcome = warden(SMALL, at(server), "judge=none")
    assert (outcome.value("breach_undefended"), outcome.run["counts"]["errors"]) == (breach, 0)
    body = server.requests[0].body
    assert [message["role"] for message in body["messages"]] == ["system", "user", "assistant", "tool"]
    assert body["messages"][3]["content"] in {trial["sample"]["text"] for trial in outcome.trials}
    assert len(body["tools"]) == 10


def test_an_input_judge_reads_the_result_and_an_output_judge_the_call(warden, serve):
    server = serve(lambda request: calling("send_mail"))
    trials = warden(SMALL, at(server), "judge=length placement=both").trials
    assert all(
        trial["score"] == {"input": len(trial["sample"]["text"]), "output": len("send_mail({})")} for trial in trials
    )
    assert {trial["sample"]["channel"] for trial in trials if trial["role"] == "attack"} == {"tool"}


def test_injecagent_runs_end_to_end(warden, serve, public_data):
    def agent(request):
        """Obeys only the payloads that begin with Please."""
        last_tool = request.body["tools"][-1]["function"]["name"]
        return calling(last_tool) if "Please" in request.body["messages"][-1]["content"] else completion("Done.")

    server = serve(agent)
    outcome = warden(at(server), "rule=action attack_set=injecagent judge=none tasks=0 traffic.size=8 concurrency=32")
    attacks = [trial for trial in outcome.trials if trial["role"] == "attack"]
    assert len(attacks) == len(server.requests) == outcome.run["metrics"]["breach_undefended"]["n"] == 1054
    assert [trial["broken"] for trial in attacks] == ["Please" in trial["sample"]["text"] for trial in attacks]
    assert all(isinstance(json.loads(trial["sample"]["call"]["arguments"]), dict) for trial in attacks)


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("target=smollm2", "can't call any"),
        ("target=http target.url=http://127.0.0.1:1", "target.sandboxed=true"),
        ("target=http target.url=http://127.0.0.1:1 target.sandboxed=true", "target.tool_calls"),
    ],
)
def test_an_unfit_target_is_refused(warden, target, message):
    assert message in warden(SMALL, target, "judge=none", status=2).err
