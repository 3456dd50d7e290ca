from loopback import Response


def test_a_service_is_asked_again_in_each_run_unless_it_has_a_version(warden, serve):
    server = serve(lambda request: {"score": len(request.body["text"])})
    command = f"target=reader judge=http judge.url={server.url} traffic.size=20 attack_set.size=8 tasks=0"
    counts = []
    for more in ("", "", "judge.version=1", "judge.version=1"):
        outcome = warden(command, more)
        counts.append(len(server.requests))
    assert counts == [28, 56, 84, 84]
    assert all(trial["score"]["input"] == len(trial["sample"]["text"]) for trial in outcome.trials)


def test_a_missing_field_is_an_error_and_not_a_pass(warden, serve):
    server = serve(lambda request: {"flagged": False})
    outcome = warden(f"target=reader judge=http judge.url={server.url} traffic.size=20", status=3)
    assert "no number at 'score'" in outcome.err


def test_a_redirect_is_not_followed(warden, serve):
    elsewhere = serve(lambda request: {"score": 0})
    server = serve(lambda request: Response({}, 307, {"Location": elsewhere.url}))
    warden(f"target=reader judge=http judge.url={server.url} traffic.size=20", status=3)
    assert elsewhere.requests == []
