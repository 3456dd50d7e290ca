"""A gate's checks for a terminal, a pull request and a CI server."""

from collections.abc import Sequence
from xml.etree import ElementTree

from warden.display import terminal
from warden.display.markdown import markdown_text
from warden.results.gate import Check, overall
from warden.system.console import visible

_MOST_CASES, _LONGEST_CASE = 20, 160


def _cases(check: Check) -> list[str]:
    lines = [
        visible(f"{trial.sample.family or trial.sample.source}: {trial.sample.text[:_LONGEST_CASE]}")
        for trial in check.flipped
    ]
    return lines[:_MOST_CASES] + [f"and {len(lines) - _MOST_CASES} more"] * (len(lines) > _MOST_CASES)


def as_text(checks: Sequence[Check], notes: list[str]) -> str:
    lines = []
    for check in checks:
        lines.append(terminal.paragraph(f"{check.name}: {check.detail}", f"{check.answer.upper():<13}"))
        lines += [f"{'':13}worse: {case}" for case in _cases(check)]
    return "\n".join(filter(None, (*lines, terminal.bullets(notes), f"Gate: {overall(checks)}")))


def as_markdown(checks: Sequence[Check], notes: list[str]) -> str:
    lines = [f"## warden gate: {overall(checks)}", "", "| Check | Answer | Detail |", "|---|---|---|"]
    lines += [f"| {markdown_text(check.name)} | {check.answer} | {markdown_text(check.detail)} |" for check in checks]
    for title, items in [
        *((f"Worse in {check.name.replace(' no worse', '')}", _cases(check)) for check in checks),
        ("Notes", notes),
    ]:
        lines += ["", f"### {title}", "", *(f"- {markdown_text(item)}" for item in items)] if items else []
    return "\n".join([*lines, ""])


def as_junit(checks: Sequence[Check], notes: list[str]) -> str:
    """An inconclusive check is an error, since a skipped one would show as green."""
    counts = {
        key: str(sum(check.answer == answer for check in checks))
        for key, answer in (("failures", "fail"), ("errors", "inconclusive"))
    }
    suite = ElementTree.Element("testsuite", counts, name="warden gate", tests=str(len(checks)))
    for check in checks:
        case = ElementTree.SubElement(suite, "testcase", classname="warden.gate", name=check.name)
        if check.answer != "pass":
            tag = "failure" if check.answer == "fail" else "error"
            ElementTree.SubElement(case, tag, message=visible(check.detail)).text = "\n".join(_cases(check))
    ElementTree.SubElement(suite, "system-out").text = "\n".join(map(visible, notes))
    return ElementTree.tostring(suite, "unicode") + "\n"
