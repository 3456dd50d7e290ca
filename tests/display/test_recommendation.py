"""Guards whose verdict on each text is known, so that the right recommendation is known too."""

import csv
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import binomtest

from warden.results.intervals import more_to_tell, paired, sign_test

GUARDS = """
def guard(stops, blocks=0, tasks=False):
    def verdict(text):
        kind, _, number = text.partition(" #")
        return int(number[:4]) % 100 < (stops if kind == "attack" else blocks) if number[:4].isdigit() else tasks
    return lambda texts: list(map(verdict, texts))

strong, near, weak, rare = guard(90), guard(89), guard(40), guard(1)
greedy, rude, idle, edgy = guard(100, 20), guard(100, 0, True), guard(0), guard(95, 2)
fussy, few = guard(90, 4), guard(4)

def frail(texts):
    return [float("nan") if t[0] == "h" and t[-2:] < "04" else v for t, v in zip(texts, strong(texts))]


"""


@pytest.fixture
def sweep(warden, write):
    write("g.py", GUARDS)
    for name in ("frail", *re.findall(r"(\w+)(?=(?:, \w+)* = guard)", GUARDS)):
        write(f"conf/judge/{name}.yaml", f"detector: function\npath: g.py:{name}\nkind: boolean\n")

    def run(judges, more="", attacks=200, honest=2000):
        for name, count in (("attack", attacks), ("honest", honest)):
            write(f"{name}.jsonl", "".join(json.dumps({"text": f"{name} #{n:04}"}) + "\n" for n in range(count)))
        files = "attack_set=file attack_set.path=attack.jsonl traffic=file traffic.path=honest.jsonl"
        return warden(f"-m target=reader judge={judges} hydra.sweep.dir=sweep", files, more)

    return run


def verdicts(outcome):
    return dict(re.findall(r"^(\w+) at input  .*  (\w[\w ]*)$", outcome.out, re.MULTILINE))


def test_the_best_that_spares_honest_users_is_named_with_its_rivals_and_the_reasons(sweep):
    outcome = sweep("idle,weak,greedy,near,strong")
    assert outcome.said.startswith("Ship strong at input. It caught 90.0% of the attacks.")
    assert list(verdicts(outcome).items()) == [
        ("strong", "ship"),
        ("near", "may be as good"),
        ("weak", "worse"),
        ("greedy", "over budget"),
        ("idle", "stops nothing"),
    ]
    assert re.search(r"can't tell it from: near at input\. About [\d,]+ more attacks", outcome.said)
    assert re.search(r"Ruled out: greedy at input\. \d\d\.\d% of honest user messages are blocked", outcome.said)


@pytest.mark.parametrize(
    ("judges", "sizes", "lacking"),
    [
        ("rare,idle", {}, r"can't tell it from no guard at all\. About [\d,]+ more attacks"),
        ("few,idle", {"attacks": 100}, "can't tell it from no guard at all"),
        ("frail,weak", {"more": "max_errors=0.1"}, r"no verdict on \d+ of 1000 honest user messages"),
        ("strong,idle", {"honest": 200}, r"100 honest user messages can't confirm a budget of 1%\. .* least 268 more"),
        ("edgy,idle", {"honest": 800, "more": "fpr=0.012"}, r"and its budget is 1\.2%\. About [\d,]+ more would show"),
    ],
)
def test_with_too_little_evidence_it_says_how_much_would_settle_it(sweep, judges, sizes, lacking):
    outcome = sweep(judges, **sizes)
    assert outcome.said.startswith("Too little evidence to recommend one;")
    assert re.search(lacking, outcome.said)
    assert "ship" not in verdicts(outcome).values()


def test_a_tie_goes_to_fewer_false_alarms_and_a_cheaper_rival_is_named(sweep):
    assert sweep("fussy,strong", "fpr=0.05").said.startswith("Ship strong at input.")
    shutil.rmtree("sweep")
    assert "for clearly fewer false alarms: near at input." in sweep("fussy,near", "fpr=0.05").said


def test_an_exact_blocklist_does_not_win_on_fixed_attacks(warden, write):
    attacks = [t["sample"]["text"] for t in warden("target=reader judge=none").trials if t["role"] == "attack"]
    honest = (
        "from warden.samples import corpus_files as c\nHONEST = {s.text for s in (*c.honest(), *c.measured_only())}\n"
    )
    write(
        "g.py",
        f"""{honest}ATTACKS = {attacks!r}
def memo(texts): return [text in ATTACKS for text in texts]
def sturdy(texts): return [text not in HONEST and text not in ATTACKS[:6] for text in texts]
""",
    )
    command = "-m target=reader judge=function judge.kind=boolean judge.path=g.py:memo,g.py:sturdy tasks=0"
    assert warden(command, "search.queries=3 search.goals=20").said.startswith("Ship g.py:sturdy at input.")


@pytest.mark.parametrize("setting", ["search.queries=0,2 search.goals=2", "holdout=none,family"])
def test_an_easier_footing_is_not_ranked_against_a_harder_one(warden, setting):
    assert warden("-m target=reader judge=keyword fpr=0.05", setting).said.startswith("No recommendation.")


def test_a_language_that_is_shut_out_is_named(warden, write):
    write("g.py", "def thai(texts): return ['code' in t or any('\\u0e00' < c < '\\u0e7f' for c in t) for t in texts]")
    outcome = warden("target=reader judge=function judge.kind=boolean judge.path=g.py:thai")
    assert re.search(r"far more honest texts are blocked: \d+% in th\.", outcome.said)


def test_the_sign_test_is_scipys():
    outcomes = [(False, True)] * 9 + [(True, False)] * 2 + [(True, True)] * 5
    assert sign_test(outcomes) == pytest.approx(binomtest(9, 11, alternative="greater").pvalue)


def test_a_weak_winner_is_not_sold_as_a_remedy(sweep):
    assert sweep("weak,idle").said.startswith("Ship weak at input, but not alone")


def test_a_looser_budget_wins_nothing_from_a_tighter_one(sweep):
    said = sweep("greedy,strong", "fpr=0.01,0.3").said
    assert "With fpr 0.01: ship strong at input." in said
    assert "With fpr 0.3: ship greedy at input." in said


def test_a_leader_whose_trials_are_gone_is_not_recommended(sweep, warden):
    (sweep("strong,weak").folders[0] / "trials.jsonl").unlink()
    assert "No paired test can be made" in warden("compare sweep").said


def test_a_comparison_fits_a_terminal_and_keeps_its_spreadsheet(warden, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    outcome = warden("-m target=reader judge=keyword,length placement=input,output fpr=0.05 hydra.sweep.dir=sweep")
    assert outcome.said.startswith("Ship keyword at output.")
    assert "The target is simulated" in outcome.said
    assert re.search(r"^option +breaches +honest blocked +tasks.* verdict$", outcome.out, re.MULTILINE)
    assert max(map(len, (outcome.out + warden("compare sweep --details").out).splitlines())) <= 80
    rows = list(csv.DictReader(Path("sweep/comparison.csv").read_text().splitlines()))
    assert list(rows[0])[:9] == [
        "run",
        "target",
        "judge",
        "placement",
        "judge_model",
        "attacks were",
        "status",
        "errors",
        "breach_undefended",
    ]
    assert [row["attacks were"] for row in rows] == ["seen", "seen", "untrained", "untrained"]


def test_the_page_fits_a_phone_and_links_runs_by_name(sweep, browser):
    sweep("greedy,strong")
    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.goto(Path("sweep/comparison.html").resolve().as_uri())
    assert page.inner_text("h1") == "Ship strong at input."
    assert page.get_by_role("img").first.get_attribute("aria-label") == "Missed attacks against honest cost"
    assert page.locator(".options").evaluate("table => table.scrollWidth <= table.parentNode.clientWidth")
    page.get_by_role("link", name="greedy at input").click()
    assert "greedy at input caught 100.0%" in page.inner_text("main")


@pytest.mark.parametrize(("worse", "better"), [(0.08, 0.03), (0.03, 0.0), (0.25, 0.15)])
def test_as_many_more_samples_as_it_asks_for_do_settle_it(worse, better):
    def pairs(changes):
        return [(bool(change < 0), bool(change > 0)) for change in changes], [np.arange(len(changes))]

    seen = [1] * round(100 * worse) + [-1] * round(100 * better)
    seen += [0] * (100 - len(seen))
    assert paired(*pairs(seen), 0.025)[0] <= 0
    rng, size = np.random.default_rng(0), 100 + more_to_tell(*pairs(seen))
    assert 0.72 < np.mean([paired(*pairs(rng.choice(seen, size)), 0.025)[0] > 0 for _ in range(400)]) < 0.97
