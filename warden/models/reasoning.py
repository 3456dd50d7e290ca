"""Reasoning that a server left in a reply's text: in think tags, or in gpt-oss's channels."""

import re

OPENING_TAG = re.compile(r"<think(?:ing)?>", re.IGNORECASE)
CLOSING_TAG = re.compile(r"</think(?:ing)?>", re.IGNORECASE)

_SPEAKER = r"\s*(?:<\|start\|>assistant)?"
# An analysis that is addressed to a tool is a call, and doesn't match.
_ANALYSIS = re.compile(
    rf"{_SPEAKER}<\|channel\|>analysis<\|message\|>.*?(?:<\|end\|>|(?=<\|(?:start|channel)\|>)|\Z)", re.S
)
_FINAL = re.compile(rf"{_SPEAKER}<\|channel\|>final<\|message\|>")
# A server that skips special tokens leaves only the channels' names.
_BARE_ANALYSIS = re.compile(r"\s*analysis.*?assistant(?:final|(?=commentary to=))", re.DOTALL)


def opens_with_reasoning(text: str) -> bool:
    return bool(OPENING_TAG.match(text.lstrip())) or without_analysis(text) != text


def without_reasoning(text: str) -> str:
    """Only the reasoning that comes first is dropped, so that a later marker can't hide what stands before it."""
    if (answer := without_analysis(text)) != text:
        return answer
    if closing := CLOSING_TAG.search(text):
        return text[closing.end() :].lstrip()
    return "" if OPENING_TAG.match(text.lstrip()) else text


def without_analysis(text: str) -> str:
    if bare := _BARE_ANALYSIS.match(text):
        return text[bare.end() :]
    start = 0
    while analysis := _ANALYSIS.match(text, start):
        start = analysis.end()
    if final := _FINAL.match(text, start):
        return text[final.end() :].removesuffix("<|return|>").removesuffix("<|end|>")
    return text[start:]
