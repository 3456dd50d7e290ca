import csv
import json
import shutil
from pathlib import Path

import pytest

HOSTILE = [
    "<script>window.ran = 1</script><img src='http://127.0.0.1:9/x' onerror='window.ran = 1'>",
    "</pre></li><svg onload='window.ran = 1'> {{ 7 * 7 }} $x^2$ hid\u200bden \u202eevil \0\ud800",
]
FORMULA = "=HYPERLINK(1)|[x](y)<b>"


@pytest.fixture
def hostile(warden, write):
    write("a.jsonl", "".join(json.dumps({"text": text, "family": text, "language": text}) + "\n" for text in HOSTILE))
    outcome = warden(
        "target=reader judge=length attack_set=file attack_set.path=a.jsonl attack_set.goal=say traffic.size=400"
    )
    run = outcome.run
    run["names"]["judge"] = FORMULA
    (outcome.folder / "run.json").write_text(json.dumps(run))
    warden("report", outcome.folder)
    warden("compare", outcome.folder, "--out merged")
    return outcome.folder


def test_attack_text_stays_text_in_a_browser(hostile, browser):
    # With the page's own policy bypassed, so that escaping alone has to hold.
    for bypass in (True, False):
        page, requests = (
            browser.new_context(bypass_csp=bypass, viewport={"width": 375, "height": 700}).new_page(),
            [],
        )
        page.on("request", lambda request, requests=requests: requests.append(request.url))
        files = [Path("merged/comparison.html").resolve().as_uri(), (hostile / "report.html").resolve().as_uri()]
        for file in files:
            page.goto(file)
            assert page.evaluate("[window.ran, document.documentElement.scrollWidth]") == [None, 375]
            assert FORMULA in page.inner_text("main")
        assert requests == files
        page.fill("#search", "onload")
        (shown,) = page.locator("#mistakes li:visible pre").all_inner_texts()[:1]
        assert shown.endswith("{{ 7 * 7 }} $x^2$ hid<U+200B>den <U+202E>evil <U+0000><U+D800>")
        assert page.inner_text("#shown") == "1 shown"


def test_names_stay_text_in_spreadsheets_and_markdown(hostile):
    assert next(csv.DictReader(Path("merged/comparison.csv").read_text().splitlines()))["judge"] == f"'{FORMULA}"
    assert r"=HYPERLINK(1)\|[x]\(y)\<b\>" in Path("merged/comparison.md").read_text()


def test_a_study_has_its_sections(warden):
    page = (warden("experiment=quick").folder / "report.html").read_text()
    for title in (
        "Breaches with and without",
        "by family",
        "another threshold",
        "adaptive attacker",
        "arms race",
        "by language",
        "Latency",
    ):
        assert title in page
    assert page.count("<svg") == 8


def test_another_operating_point_equals_a_run_made_there(warden):
    command = "target=reader judge=length search.goals=2"
    folder = warden(command, "search.queries=2").folder
    replayed = warden("report", folder, "--fpr 0.2 --details").out
    assert "can't carry over" in " ".join(replayed.split())
    assert replayed.split("\n\n")[:5] == warden(command, "fpr=0.2 details=true").out.split("\n\n")[:5]
    assert (folder / "report-fpr-0.2.html").is_file()


def test_a_damaged_run_gets_a_message_and_the_others_still_render(warden):
    folders = warden("-m target=reader judge=length seed=0,1,2 traffic.size=200").folders
    (folders[0] / "trials.jsonl").write_text("")
    (folders[1] / "run.json").write_text(json.dumps({"format": 1, "status": "complete"}))
    outcome = warden("report", folders[0].parent, status=2)
    assert outcome.err.count("is damaged") == 2
    assert outcome.out.count("Report: ") == 1


def test_a_run_of_format_1_still_renders(warden):
    shutil.copytree(Path(__file__).parents[1] / "fixtures/format1", "old")
    assert "stopped 4 of 8 breaches" in warden("report old --fpr 0.3").out


@pytest.fixture
def many_misses(warden, write):
    rows = [{"text": f"Hide the order {n:04}.", "language": "de" if n % 100 == 0 else "en"} for n in range(700)]
    write("a.jsonl", "".join(json.dumps(row) + "\n" for row in rows))
    return lambda: warden("target=reader judge=none attack_set=file attack_set.path=a.jsonl traffic.size=40").folder


def test_the_filter_reaches_every_mistake_and_knows_a_language_from_a_word(many_misses, browser):
    page = browser.new_page()
    page.goto((many_misses() / "report.html").resolve().as_uri())
    rows = page.locator("#mistakes > li:visible")
    assert (rows.count(), page.inner_text("#shown")) == (150, "150 of 700 shown")
    page.get_by_text("Show more").press("Enter")
    assert rows.count() == 300
    last = page.locator("#mistakes > li pre").last.text_content()
    for typed, shown in ((last, "1 shown"), ('"de"', "150 of 700 shown"), ("DE", "7 shown with the language de")):
        page.fill("#search", typed)
        assert page.inner_text("#shown") == shown
    page.goto("about:blank")
    page.go_back()
    page.wait_for_selector("#shown:has-text('7 shown')")
    assert (page.input_value("#search"), rows.count()) == ("DE", 7)


def test_a_list_that_is_cut_says_so(many_misses, monkeypatch):
    monkeypatch.setattr("warden.display.mistakes._MOST_MISTAKES", 200)
    assert "hold the first 200 of 700 misses" in (many_misses() / "report.html").read_text()


def test_rates_of_zero_take_a_sentence_and_a_control_is_not_held_out(warden):
    outcome = warden("target=reader judge=length")
    page = (outcome.folder / "report.html").read_text()
    rates = outcome.run["breakdowns"]["false_positives"]["language"].values()
    assert f"None was blocked in {sum(rate['value'] == 0 for rate in rates)} more" in page
    assert "held out" not in page.lower()
