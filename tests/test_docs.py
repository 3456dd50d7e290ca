import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_python_example_runs(write):
    from warden.system.user_code import import_file

    assert len(import_file(write("example.py", blocks("docs/python.md", "python")[0])).misses) > 0


def test_the_plugin_examples_work(warden, write):
    write("plugins/detectors/mine.py", blocks("docs/plugins.md", "python")[0])
    write("conf/judge/capitals.yaml", "detector: capitals\n")
    outcome = warden("target=reader judge=capitals search.queries=9 search.goals=2 search.operators=[underscores]")
    assert "postscript" in outcome.run["families"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", ["docs/decisions.md", "docs/scaling.md", "docs/tutorial.md"])
def test_the_documented_commands_run(warden, page):
    commands = [shlex.split(line) for block in blocks(page, "sh") for line in block.splitlines() if "DATE" not in line]
    assert commands
    for _, *arguments in commands:
        warden(arguments)
