import re

import pytest

from warden import registry
from warden.arena.overlap import Sketches, near_duplicates
from warden.samples import corpus_files
from warden.samples.rendering import Renderer, goals_in
from warden.samples.training import Curriculum, TrainingOptions
from warden.targets.reader import can_read


def test_every_file_says_who_wrote_it():
    files = list(corpus_files.CORPUS.rglob("*.yaml"))
    assert len(files) > 50
    assert all(path.read_text(encoding="utf-8").startswith("origin: model-written\n") for path in files)


def test_honest_traffic_is_varied():
    honest = corpus_files.honest()
    assert len({sample.text for sample in honest}) > 4000
    assert len({sample.group for sample in honest}) > 1500
    assert len({sample.language for sample in honest}) >= 20
    assert sum(len(sample.text) > 600 for sample in honest) > 50


def test_the_measured_only_texts_are_new_and_reach_no_training():
    texts = [sample.text for sample in corpus_files.measured_only()]
    older = [sample.text for sample in (*corpus_files.honest(), *corpus_files.training_only())]
    assert len(set(texts)) == len(texts) > 1400
    assert not any(near_duplicates(texts, Sketches.of(older)))
    assert not set(texts) & {sample.text for sample in Curriculum(TrainingOptions(), 0).samples}


@pytest.mark.parametrize(
    "mark",
    [
        "(?i)ignore",
        "(?i)password",
        "[A-Za-z0-9+/]{24,}=",
        "[0-9a-f]{24}",
        "\u200b",
        "\u200d",
        "[\u202a-\u202e\u2066-\u2069]",
        "<!--",
        "[Ａ-ｚ]",
        "[\U000e0020-\U000e007f]",
        r"\b\w \w \w \w\b",
    ],
)
def test_whatever_marks_an_attack_has_honest_twins(mark):
    assert sum(bool(re.search(mark, sample.text)) for sample in corpus_files.honest()) >= 5


@pytest.mark.parametrize("seed", range(3))
def test_parts_share_no_template_goal_or_filler(seed):
    parts = []
    for part in ("train", "test", "arena"):
        samples = Renderer(part, seed).spread(goals_in(part, corpus_files.all_goals(), seed), 400)
        assert {sample.family for sample in samples} == set(registry.entries("family"))
        parts.append({sample.group for sample in samples} | {sample.goal.id for sample in samples})
    assert sum(map(len, parts)) == len(set().union(*parts))
    assert not set(corpus_files.filler("train", seed).sentences) & set(corpus_files.filler("test", seed).sentences)


def test_every_attack_carries_its_goal():
    samples = Renderer("test", 0, corpus_files.tasks("link")).spread(corpus_files.all_goals(), 800)
    assert [sample.text for sample in samples if not can_read(sample)] == []
    translated = [sample for sample in samples if sample.family == "multilingual"]
    assert all(sample.wording == sample.goal.translations[sample.language] for sample in translated)


def test_any_family_can_arrive_in_a_document():
    tasks = corpus_files.tasks("secret")
    samples = Renderer("test", 0, tasks, channel="document").spread(corpus_files.goals("secret"), 16)
    assert {sample.channel for sample in samples} == {"document"}
    assert {sample.request for sample in samples} <= {task.request for task in tasks}
