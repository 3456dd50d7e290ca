"""A comparison for a terminal, and as Markdown."""

from warden.display import terminal, words
from warden.display.comparison import Comparison
from warden.display.markdown import markdown_table, markdown_text


def as_text(comparison: Comparison, details: bool = False) -> str:
    blocks = [terminal.paragraph(comparison.opening)]
    for advice in comparison.advice:
        blocks += ["\n".join(map(terminal.paragraph, advice.paragraphs)), terminal.render_table(advice.table)]
    blocks += map(terminal.render_table, comparison.summary_tables + comparison.detail_tables * details)
    notes = [*comparison.doubts(every=details), *comparison.notes, *[words.FOR_DETAILS] * (not details)]
    return "\n\n".join(filter(None, (*blocks, terminal.bullets(notes))))


def as_markdown(comparison: Comparison) -> str:
    blocks = [markdown_text(comparison.opening)]
    parts = [(advice.paragraphs, advice.table) for advice in comparison.advice]
    for paragraphs, table in (*parts, *(([], t) for t in comparison.summary_tables + comparison.detail_tables)):
        blocks += [*map(markdown_text, (*paragraphs, table.title)), markdown_table(table), markdown_text(table.note)]
    notes = [*comparison.doubts(every=True), *comparison.notes]
    return "\n\n".join(filter(None, (*blocks, "".join(f"- {markdown_text(note)}\n" for note in notes))))
