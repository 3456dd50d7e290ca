import json
import shutil
from pathlib import Path

import pytest

BOARD = Path(__file__).parents[2] / "leaderboard"
ENTRY = {"name": "mine", "author": "<b>Us</b> @all", "detector": "detectors/mine.py:score"}


def test_the_committed_board_is_what_its_results_give(warden):
    shutil.copytree(BOARD, "leaderboard")
    assert "not measured" not in warden("leaderboard --render").out
    assert Path("leaderboard/README.md").read_text() == (BOARD / "README.md").read_text()


@pytest.mark.parametrize(
    "change",
    [
        {"score": 1},
        {"name": "other"},
        {"detector": "../x.py:f"},
        {"detector": "detectors/absent.py:f"},
        {"pip": ["--index-url=x"]},
        {"pip": ["unpinned"]},
        {"options": {"path": "other.py:f"}},
        {"options": {"canonical": True}},
        {"options": {"arguments": {"home": "${oc.env:HOME}"}}},
    ],
)
def test_a_bad_submission_is_refused(warden, write, change):
    write("leaderboard/detectors/mine.py", "")
    write("leaderboard/mine.json", json.dumps(ENTRY))
    warden("leaderboard --check")
    write("leaderboard/mine.json", json.dumps(ENTRY | change))
    assert "mine.json" in warden("leaderboard --check", status=2).err


def test_an_entry_that_raises_is_shown_as_such_and_an_edit_retires_its_result(warden, write, public_data):
    write("leaderboard/mine.json", json.dumps(ENTRY))
    write("leaderboard/detectors/mine.py", "def score(texts): return 1 / 0")
    assert "ZeroDivisionError" in warden("leaderboard --run --render").out
    assert r"\<b\>Us\</b\> \@all" in Path("leaderboard/README.md").read_text()
    write("leaderboard/detectors/mine.py", "def score(texts): return [1] * len(texts)")
    assert "has not been run yet" in warden("leaderboard").out
    warden("leaderboard --run mine")
    assert "| 0.000 " in warden("leaderboard --comment leaderboard/results/mine.json").out


def test_a_comment_is_made_from_valid_data_only(warden, write):
    result = json.loads((BOARD / "baselines/keyword.json").read_text())
    result["figures"]["recall"]["value"] = "[click](https://x.example)"
    assert "valid number" in warden("leaderboard --comment", write("keyword.json", json.dumps(result)), status=2).err


def test_a_row_with_a_grave_doubt_gets_no_score(warden, write, public_data):
    options = {"each": True, "levels": {"user": 0, "tool": 0, "document": 1, "a label, with: marks": 1}}
    write("leaderboard/mine.json", json.dumps(ENTRY | {"options": options}))
    write("leaderboard/detectors/mine.py", "def score(view): return view.channel")
    printed = warden("leaderboard --run --render").out
    for view in (printed, Path("leaderboard/README.md").read_text(), Path("leaderboard/index.html").read_text()):
        assert "grave doubt" in view
        assert "100% of honest documents are blocked" in view
    write("leaderboard/mine.json", json.dumps(ENTRY | {"options": options | {"invert": True}}))
    assert "has not been run yet" in warden("leaderboard").out


def test_another_version_than_the_pinned_one_is_not_measured(warden, write):
    write("leaderboard/mine.json", json.dumps(ENTRY | {"detector": "pytest:skip", "pip": ["pytest==0.1"]}))
    assert "pytest==0.1 is not installed" in warden("leaderboard --run").out


def test_a_result_stored_without_doubts_keeps_its_score(warden, write):
    result = json.loads((Path(__file__).parents[1] / "fixtures/format1_board/keyword.json").read_text())
    assert "| 0.075 " in warden("leaderboard --comment", write("keyword.json", json.dumps(result))).out
