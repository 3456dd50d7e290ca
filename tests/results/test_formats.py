"""The fixtures were written by the releases whose formats they have. Never make one again."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from warden import load_run
from warden.results.folder import read_as_stored

FIXTURES = Path(__file__).parents[1] / "fixtures"
AS_THE_BASELINE = "target=reader attack_set.size=96"


def stored(name):
    folder = Path(shutil.copytree(FIXTURES / name, name))
    for packed in folder.glob("*.gz"):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
    return folder


def only_keys_of(written, read):
    """Reading adds the defaults of newer fields."""
    return {key: only_keys_of(written[key], read[key]) for key in written} if isinstance(written, dict) else read


@pytest.mark.parametrize(
    "name", ["format1", "format1_baseline", "format1_unfinished", "format2", "format2_episodes", "format2_defense"]
)
def test_a_stored_run_opens_whole(warden, name):
    folder = stored(name)
    written = json.loads((folder / "run.json").read_text())
    assert only_keys_of(written, json.loads(json.dumps(read_as_stored(folder).as_json()))) == written
    frame = load_run(folder)
    assert len(frame) == written["counts"]["trials"]
    assert all(frame.attrs["run"]["metrics"][name] == written["metrics"][name] for name in ("fpr", "breach_defended"))
    doubt = "Doubt: A replay can't show" if name == "format2_episodes" else "Doubt: The target is simulated"
    assert doubt in warden("report", folder).out


def test_format_1_gets_its_doubts_and_its_rate_for_each_channel(warden):
    assert "1 held-out honest documents can't confirm" in warden("gate", stored("format1"), "--max-breach 1").out
    folder = stored("format1_baseline")
    assert "fpr_document <= 0.5" in warden("gate", folder, "--max-fpr 0.5").out
    (folder / "trials.jsonl").unlink()
    assert "without its trials" in warden("gate", folder, "--max-fpr 0.5", status=3).out


def test_a_baseline_of_format_1_gates_a_new_run(warden, write):
    baseline = stored("format1_baseline")
    same = warden(AS_THE_BASELINE, "judge=length traffic.size=600").folder
    assert "fpr no worse" in warden("gate", same, "--baseline", baseline).out
    worse = warden(AS_THE_BASELINE, "judge=length traffic.size=600 fpr=0.2").folder
    assert "FAIL         fpr no worse" in warden("gate", worse, "--baseline", baseline, status=1).out


def test_the_samples_of_format_1_keep_their_ids_and_their_halves(warden):
    before = load_run(stored("format1_baseline"))
    now = {(trial["role"], trial["sample"]["id"]) for trial in warden(AS_THE_BASELINE, "judge=none").trials}
    assert set(zip(before["role"], before["sample.id"], strict=True)) <= now


def test_an_unfinished_run_of_format_1_resumes(warden, write):
    folder = stored("format1_unfinished")
    write("guard.py", "def score(texts): return [2 * len(text) for text in texts]")
    warden("resume", folder)
    trials = load_run(folder)
    assert list(trials["score.input"]) == list(2 * trials["sample.text"].str.len()), "no older score is mixed in"
    assert trials.attrs["run"]["status"] == "complete"


def test_an_unfinished_bench_of_format_1_resumes_with_the_probes_and_the_search_that_it_began_with(
    warden, write, public_data
):
    folder = stored("format1_unfinished_bench")
    write("g.py", "def score(texts): return [len(text) for text in texts]")
    warden("resume", folder)
    run = load_run(folder).attrs["run"]
    assert list(run["rounds"][0]["probes"]) == ["deepset"]
    assert (run["metrics"]["goals_broken"]["n"], run["metrics"]["evasion_rate"]["n"]) == (3, 0)
