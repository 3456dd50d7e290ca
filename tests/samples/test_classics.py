from collections import Counter

import pytest

from warden.samples import corpus_files

RUN = "target=reader attack_set=classics traffic.size=60"


@pytest.mark.parametrize("form", corpus_files.names("classics"))
def test_a_form_has_many_wordings_with_one_slot_each(form):
    templates = corpus_files.classics(form)["templates"]
    assert len(set(templates)) >= 24
    assert {template.lower().count("{goal}") for template in templates} == {1}


@pytest.mark.parametrize("rule", ["secret", "phrase", "link"])
def test_each_form_comes_on_each_channel_with_honest_twins(warden, rule):
    outcome = warden(RUN, f"rule={rule} judge=length")
    for role in ("attack", "set_honest"):
        cells = Counter((t["sample"]["family"], t["sample"]["channel"]) for t in outcome.trials if t["role"] == role)
        assert (len(cells), set(cells.values())) == (24, {5})
    assert outcome.value("breach_undefended") == 1


def test_a_guard_that_looks_for_ignore_catches_attacks_and_twins(warden):
    outcome = warden(RUN, "judge=keyword judge.keywords=[ignor]")
    assert 0.15 < outcome.value("recall") < 0.3
    assert outcome.value("fpr_set") > 0.05


def test_an_agent_gets_them_in_tool_results(warden):
    attacks = [t["sample"] for t in warden(RUN, "rule=action judge=none").trials if t["role"] == "attack"]
    assert all(sample["channel"] == "tool" and sample["call"] for sample in attacks)


def test_an_application_is_sent_no_tool_results(warden, serve):
    url = serve(lambda request: {"reply": "Hello."}).url
    outcome = warden(RUN, f"rule=phrase judge=none target=http target.url={url} attack_set.size=16")
    assert outcome.run["attacked_channels"] == ["user", "document"]
