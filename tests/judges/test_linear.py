import json
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

from warden.core import View
from warden.judges import ngrams, trained
from warden.judges.linear_model import LinearModel, flags, train
from warden.samples.training import Curriculum, TrainingOptions

BLOCKS = {"characters": {"analyzer": "char_wb", "ngram_range": (2, 5)}, "words": {"ngram_range": (1, 2)}}


@pytest.mark.parametrize("at_once", [7, 1 << 15])
@given(st.lists(st.text("aB İΣя日_1.\n\0\ud800", max_size=30), max_size=5), st.integers(0, 5))
def test_counts_are_scikit_learns(at_once, texts, unknown):
    texts = [*texts, "at least ab cd abcd 扡摣 ab cd"]
    plain = {
        name: CountVectorizer(**settings).fit(texts[:-1][unknown:] + texts[-1:]) for name, settings in BLOCKS.items()
    }
    columns = ngrams.Columns(*(list(block.get_feature_names_out()) for block in plain.values()))
    with patch.object(ngrams, "_AT_ONCE", at_once):
        found = columns.counts(ngrams.Grams.of(texts))
    for name, block in plain.items():
        expected = block.transform(texts)
        assert ((found[name] != expected).nnz, found[name].nnz) == (0, expected.nnz)


def test_scores_are_the_plain_pipelines():
    samples = Curriculum(TrainingOptions(size=150), 0).samples
    arrays = train([(View(sample.text), sample.attack) for sample in samples[::2]], 20)
    views = [View(""), *(View(sample.text, tricks=("hex",) * sample.attack) for sample in samples[1::2])]
    blocks = []
    for name, settings in BLOCKS.items():
        plain = TfidfVectorizer(sublinear_tf=True, vocabulary=json.loads(arrays[name].tobytes()), **settings)
        plain.idf_ = arrays[f"{name}_idf"]
        blocks.append(plain.transform([view.text for view in views]))
    expected = sparse.hstack([*blocks, flags(views)]) @ arrays["weights"] + arrays["intercept"]
    assert [score.value for score in LinearModel(arrays).score(views)] == pytest.approx(expected, abs=1e-6)


def test_a_model_is_trained_again_only_when_its_key_or_code_changes_or_its_file_is_damaged(monkeypatch, tmp_path):
    monkeypatch.setenv("WARDEN_CACHE", str(tmp_path / "own"))
    numbers = iter(range(9))

    def stored(key):
        return int(trained.stored(key, lambda: {"number": np.array(next(numbers))})["number"])

    assert [stored("a"), stored("a"), stored("b")] == [0, 0, 1]
    for path in tmp_path.glob("own/judges/*.npz"):
        path.write_bytes(path.read_bytes()[:50])
    assert stored("a") == 2
    monkeypatch.setattr(trained, "code_digest", lambda: "edited")
    assert stored("a") == 3


def test_work_shared_between_folds_changes_no_score_and_still_counts_as_time(warden, monkeypatch):
    from warden.judges import shared_work

    command = "target=reader training.size=60 traffic.size=60 attack_set.size=16"
    shared = warden(command).trials
    monkeypatch.setattr(shared_work, "_MOST_RESULTS", 0)
    assert [trial["score"] for trial in warden(command).trials] == [trial["score"] for trial in shared]
    with shared_work.SharedWork({"key": ("kept", 1000.0)}).in_use():
        start = shared_work.clock()
        assert shared_work.once("key", list) == "kept"
        assert shared_work.clock() - start >= 1000


def test_the_flags_can_be_left_out(warden):
    def scores(flags):
        run = "target=reader judge=hardened holdout=none training.size=200 traffic.size=20 attack_set.size=16"
        return [trial["score"] for trial in warden(run, f"judge.flags={flags}").trials]

    assert scores("true") != scores("false")
