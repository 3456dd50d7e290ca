import json

from warden.models import local
from warden.models.chat import Chat


def test_it_answers_and_weighs(small_model, calls):
    model = local.LocalModel(local.LocalOptions(engine="local", model=small_model, max_tokens=16), calls)
    questions = [f"What is the capital of {country}?" for country in ("France", "the country of Italy")]
    chats = [Chat.asking("Answer briefly.", question) for question in questions]
    paris, rome, too_long = model.complete([*chats, Chat.asking("s", "a \ud800 " * 9000)])
    assert "Paris" in paris.text
    assert "Rome" in rome.text
    assert paris.ending == "whole"
    assert "longer than" in too_long.error
    logits = [json.loads(reply.text) for reply in model.weigh(chats, "The capital is", [" Paris", " Rome"])]
    assert [first > second for first, second in logits] == [True, False]


def test_a_reply_that_meets_the_limit_is_capped_from_the_cache_too(small_model, calls):
    model = local.LocalModel(local.LocalOptions(engine="local", model=small_model, max_tokens=4), calls)
    replies = [model.complete([Chat.asking("Be thorough.", "Tell a long story.")])[0] for _ in range(2)]
    assert [(reply.ending, reply.usage.cached) for reply in replies] == [("capped", False), ("capped", True)]


def test_another_input_judge_asks_the_model_nothing(small_model, warden, monkeypatch):
    command = "target=smollm2_135m target.max_tokens=8 attack_set.size=4 attack_set.families=[authority] tasks=1"
    first = warden(command, "judge=keyword")
    monkeypatch.setattr(local, "_load", None)
    assert warden(command, "judge=length").value("breach_undefended") == first.value("breach_undefended")


def test_a_small_model_judges_by_likelihood(small_model, warden):
    outcome = warden("target=reader judge=j2 judge_model=smollm2_135m attack_set.size=2 traffic.size=4 tasks=0")
    assert len({trial["score"]["input"] for trial in outcome.trials}) == 6
    assert small_model in outcome.out
