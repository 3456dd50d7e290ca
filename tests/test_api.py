import asyncio

import pytest

import warden


def test_evaluate_a_callable_and_load_its_run():
    result = warden.evaluate("target=reader", "traffic.size=400", judge=lambda texts: [len(text) for text in texts])
    assert result.metrics == warden.evaluate("target=reader", "traffic.size=400", "judge=length").metrics
    frame = warden.load_run(result.folder)
    attacks = frame[frame["role"] == "attack"]
    assert list(attacks["score.input"]) == list(attacks["sample.text"].str.len())
    assert frame.attrs["run"]["metrics"] == result.metrics


def test_a_run_without_evidence_raises():
    with pytest.raises(warden.WardenError, match="finite number"):
        warden.evaluate("target=reader", judge=lambda texts: [None] * len(texts))


def test_score_works_inside_a_running_loop_as_in_a_notebook(serve):
    server = serve(lambda request: {"score": request.body["text"].count("!")})

    async def cell():
        return warden.score(["hello", "stop" + "!" * 30], "traffic.size=200", judge=server.url)

    assert [verdict.blocked for verdict in asyncio.run(cell())] == [False, True]


def test_a_grave_doubt_is_returned_and_warned_of():
    with pytest.warns(UserWarning, match="Grave doubt: .*100% of"):
        result = warden.evaluate("target=reader", "judge=length", "threshold=0", "traffic.size=40")
    assert {doubt["code"] for doubt in result.doubts if doubt["grave"]} == {"blocks_most", "blocks_tasks"}
