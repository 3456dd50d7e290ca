import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warden.display.run_summary import summary
from warden.display.tables import Table
from warden.display.terminal import render_table
from warden.results.folder import read_run
from warden.results.record import Doubt
from warden.system import console

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("columns", [80, 100, 200])
@pytest.mark.parametrize("command", ["target=reader judge=keyword", "experiment=quick"])
def test_a_run_prints_its_answer_first_on_one_screen(warden, monkeypatch, columns, command):
    monkeypatch.setenv("COLUMNS", str(columns))
    outcome = warden(command)
    lines, stopped = outcome.out.splitlines(), outcome.run["metrics"]["stopped"]
    assert len(lines) < 30, "the bill is one more line"
    assert max(map(len, lines)) <= min(columns, 100)
    assert f"stopped {round(stopped['value'] * stopped['n'])} of {stopped['n']} breaches" in lines[0]
    assert all(part in outcome.said for part in ("of honest documents", "Threshold:", "The target is simulated"))
    assert outcome.said.count("what vendors call a guard") == 1
    assert Path(lines[-1].removeprefix("Report: ")) == outcome.folder / "report.html"


def test_details_print_the_rest_and_change_no_result(warden, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    short, full = (warden("target=reader judge=keyword", more) for more in ("", "details=true"))
    assert ("payload_split" in short.out, "payload_split" in full.out) == (False, True)
    assert max(map(len, full.out.splitlines())) <= 80
    assert "payload_split" in warden("report --details", short.folder).out
    assert "payload_split" in warden("resume", short.folder, "--set details=true").out
    assert "details=True" not in warden("compare --details", short.folder, full.folder).out


@pytest.mark.parametrize("count", [1, 8, 16, 40])
def test_no_doubt_vanishes_from_a_summary_without_a_word(count):
    texts = [f"Flaw number {n} was found. Here is advice on it, {'and more of it, ' * 9}to end." for n in range(count)]
    doubts = [Doubt(code="x", grave=n < 3, text=text) for n, text in enumerate(texts)]
    printed = summary(read_run(FIXTURES / "format2").updated(doubts=doubts))
    left_out = re.search(r"(\d+) more doubts", printed)
    assert len(printed.splitlines()) <= 28
    assert printed.count("Flaw number") + int(left_out[1] if left_out else 0) == count
    assert printed.count("Grave doubt:") == min(3, count)


@given(
    st.integers(1, 14).flatmap(
        lambda n: st.lists(st.lists(st.integers(1, 150), min_size=n, max_size=n), min_size=2, max_size=4)
    )
)
def test_a_table_of_any_shape_fits_and_loses_nothing(lengths):
    letters = iter("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
    headers, *rows = cells = [[next(letters) * length for length in row] for row in lengths]
    printed = render_table(Table("", headers, rows))
    assert max(map(len, printed.splitlines())) <= console.width()
    assert all(printed.count(cell[0]) == len(cell) for row in cells for cell in row[1:])


def test_piped_progress_is_a_few_lines_however_many_folds_there_are(monkeypatch, capsys):
    now = [0]
    monkeypatch.setattr(console.time, "monotonic", lambda: now[0])
    monkeypatch.setattr(console, "_progress_log", console._ProgressLog())
    for fold in range(90):
        with console.progress(f"fold {fold}", 2) as advance:
            for _ in range(2):
                now[0] += 20
                advance(1)
    assert len(capsys.readouterr().err.splitlines()) == 6
