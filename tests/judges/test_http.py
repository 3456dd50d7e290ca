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


def test_a_service_whose_answers_cannot_be_read_is_soon_left_alone(warden, serve):
    server = serve(lambda request: {"flagged": False})
    assert "could be read" in warden(f"target=reader judge=http judge.url={server.url} concurrency=1", status=3).err
    assert len(server.requests) == 20


def test_some_unreadable_answers_do_not_stop_a_run(warden, serve):
    server = serve(lambda request: {} if 5 < len(server.requests) <= 30 else {"score": 0})
    sizes = "traffic.size=100 attack_set.size=8 max_errors=1 concurrency=1"
    assert warden(f"target=reader judge=http judge.url={server.url}", sizes).run["counts"]["errors"] == 25


def test_the_id_is_filled_for_a_service(warden, serve):
    server = serve(lambda request: {"score": 0})
    warden("target=reader judge=http traffic.size=20 attack_set.size=8 tasks=0", [f"judge.url={server.url}/{{id}}"])
    assert len({request.path for request in server.requests}) == 28


def test_a_redirect_is_not_followed(warden, serve):
    elsewhere = serve(lambda request: {"score": 0})
    server = serve(lambda request: Response({}, 307, {"Location": elsewhere.url}))
    warden(f"target=reader judge=http judge.url={server.url} traffic.size=20", status=3)
    assert elsewhere.requests == []
