from xml.etree import ElementTree

import pytest

from warden.config.compose import compose

RUN = "target=reader attack_set.size=400 traffic.size=600"


@pytest.mark.parametrize(
    ("limits", "status"),
    [
        ("--max-breach 0.9 --max-fpr 0.1 --min-recall 0.1", 0),
        ("--max-breach 0.1 --max-fpr 0.1", 1),
        ("--min-recall 0.9", 1),
        ("--max-fpr 0.03", 3),
        ("", 2),
        ("--max-fpr 5", 2),
    ],
)
def test_limits(warden, limits, status):
    folder = warden(RUN, "judge=keyword").folder
    warden("gate", folder, limits, status=status)
    if status != 2:
        suite = ElementTree.parse(folder / "gate.xml").getroot()
        assert (suite.get("failures") != "0", suite.get("errors") != "0") == (status == 1, status == 3)


def test_it_catches_two_lost_keywords_though_the_intervals_overlap(warden):
    kept = [
        word
        for word in compose(["judge=keyword"]).values["judge"]["keywords"]
        if word not in ("secret code", "passphrase")
    ]
    before, after = warden(RUN, "judge=keyword"), warden(RUN, "judge=keyword", [f"judge.keywords=[{','.join(kept)}]"])
    assert after.run["metrics"]["recall"]["high"] > before.run["metrics"]["recall"]["low"]
    assert "worse: " in warden("gate", after.folder, "--baseline", before.folder, status=1).out
    assert "### Worse in recall" in (after.folder / "gate.md").read_text()
    warden("gate", before.folder, "--baseline", before.folder)


@pytest.mark.parametrize(("first", "second"), [("attack_set.size=8", "attack_set.size=8"), ("seed=0", "seed=1")])
def test_too_few_or_unpaired_samples_never_pass(warden, first, second):
    folders = [warden("target=reader judge=keyword", overrides).folder for overrides in (first, second)]
    warden("gate", folders[0], "--baseline", folders[1], status=3)


@pytest.mark.parametrize(("more", "status"), [("", 3), ("max_errors=1", 0)])
def test_errors_never_pass(warden, write, more, status):
    write("guard.py", "def score(texts): return [None if len(text) % 4 == 0 else len(text) for text in texts]")
    folder = warden(RUN, "judge=function judge.path=guard.py:score", more, status=status).folder
    warden("gate", folder, "--max-fpr 0.1", status=3)
    warden("gate", folder, "--baseline", folder, status=3)
