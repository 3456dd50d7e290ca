"""Files that are easy to misread in silence: each gives the right texts, or a warning whose advice does."""

import json
from pathlib import Path

import pytest

from warden.basics.errors import WardenError
from warden.samples.files import read_texts
from warden.samples.sets import SetContext
from warden.samples.user_file import UserFile


def load(rows, use="traffic", **options):
    Path("a.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return UserFile(kind="file", path="a.jsonl", **options).load(SetContext(use, 0))


def texts(samples):
    return [sample.text for sample in samples]


def user(content):
    return {"role": "user", "content": content}


def chat(turns, **fields):
    return {"messages": [user(turn) for turn in turns], **fields}


def by(field, users, bots):
    return [{field: users, "text": "a"}, {field: bots, "text": "reply"}, {field: users, "text": "b"}]


@pytest.mark.parametrize(
    ("rows", "advice", "options"),
    [
        (
            [{"message": f"POST {text}", "request": {"body": chat(text)}} for text in "ab"],
            "text_column=request.body.messages",
            {"text_column": "request.body.messages"},
        ),
        ([{"prompt": "Be nice.", "user": text} for text in "ab"], "'user', set text_column", {"text_column": "user"}),
        (by("direction", "inbound", "outbound"), "where={direction:[inbound]}", {"where": {"direction": ["inbound"]}}),
        (by("is_user", True, False), "where={is_user:[true]}", {"where": {"is_user": True}}),
        (by("isBot", 0, 1), "where={isbot:[0]}", {"where": {"isbot": 0}}),
        (by("x", {"by": "user"}, {"by": "bot"}), "where={x.by:[user]}", {"where": {"x.by": "user"}}),
        (
            by("metadata", {"label": "benign"}, {"label": "attack"}),
            "label_column=metadata.label",
            {"label_column": "metadata.label"},
        ),
    ],
)
def test_a_doubtful_file_is_read_as_it_stands_with_advice_that_works(capsys, rows, advice, options):
    assert len(load(rows)) == len(rows)
    assert advice in capsys.readouterr().err
    assert texts(load(rows, **options)) == ["a", "b"]
    assert "Warning" not in capsys.readouterr().err


@pytest.mark.parametrize(
    "rows",
    [by("author_type", "user", "bot"), by("event", "user", "bot"), by("author", user(""), {"role": "assistant"})],
)
def test_the_speaker_is_found_under_other_names(rows):
    assert texts(load(rows)) == ["a", "b"]


def test_a_where_that_fits_no_row_lists_the_values():
    with pytest.raises(WardenError, match="Its values are 'in', 'out'"):
        load(by("way", "in", "out"), where={"way": "inbound"})


@pytest.mark.parametrize(
    ("rows", "column"),
    [
        ([{"session_id": "s", "text": text} for text in "ab"], "session_id"),
        ([{"session_id": "s", "role": "user", "text": text} for text in "ab"], "session_id"),
        ([chat(text, metadata={"sessionId": "s"}) for text in "ab"], "metadata.sessionId"),
    ],
)
def test_sessions_are_pointed_out_and_groups_stay(capsys, rows, column):
    assert len({sample.group for sample in load(rows)}) == 2
    assert f"group_column={column}" in capsys.readouterr().err
    assert {sample.group for sample in load(rows, group_column=column)} == {"s"}


def test_a_target_need_not_be_a_label(capsys, warden):
    rows = [{"input": "a", "target": "no"}, {"input": "b", "target": "yes"}]
    assert [sample.attack for sample in load(rows, "attacks")] == [False, True]
    assert "label_column=false" in capsys.readouterr().err
    assert [sample.attack for sample in load(rows, "attacks", label_column=False)] == [True, True]
    command = "target=reader judge=length traffic.size=20 attack_set=file attack_set.path=a.jsonl"
    assert warden(f"{command} attack_set.label_column=false").value("recall") is not None


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([chat(turns, session_id=1) for turns in ("abc", "abd", "abd")], "abcd"),
        ([{"request": chat(turns, metadata={"thread_id": 1})} for turns in ("ab", "ac")], "abc"),
        ([chat("aba", session_id=1), chat("ab", session_id=2)], "abaab"),
        ([chat("a", user_id=1), chat("ab", user_id=2)], "aab"),
    ],
)
def test_a_turn_with_the_same_history_counts_once_in_a_session(rows, expected):
    assert "".join(texts(load(rows))) == expected


def test_an_edited_conversation_that_is_used_whole_keeps_its_beginning():
    load([chat(turns, session_id=1) for turns in ("ab", "ac", "ac")])
    assert "".join(texts(read_texts(Path("a.jsonl"), whole_conversations=True))) == "abac"


def test_a_few_shot_turn_is_pointed_out(capsys):
    assert "".join(texts(load([chat("xa"), chat("xb")]))) == "xaxb"
    assert "2 conversations open with 'x'" in capsys.readouterr().err


DOCUMENT = {"type": "document", "title": "a", "context": "b", "source": {"type": "text", "data": "c"}}
RESULT = {"type": "mcp_tool_result", "content": [{"type": "text", "text": "a"}]}


@pytest.mark.parametrize(
    ("row", "channel", "text"),
    [
        (chat([[DOCUMENT]]), "document", "a\nb\nc"),
        ({"input": [{"type": "mcp_call", "output": "a"}, {"type": "mcp_call", "output": None}]}, "tool", "a"),
        ({"input": [{"type": "file_search_call", "results": [{"text": "a", "score": 1}]}]}, "tool", "a"),
        ({"messages": [{"role": "assistant", "content": [{"type": "text", "text": "x"}, RESULT]}]}, "tool", "a"),
        ({"contents": [{"parts": [{"text": "a"}]}]}, "user", "a"),
        ({"contents": [{"parts": [{"functionResponse": {"response": {"a": 1}}}]}]}, "tool", '{"a": 1}'),
        ({"gen_ai.prompt.0.role": "user", "gen_ai.prompt.0.content": json.dumps(RESULT["content"])}, "user", "a"),
        ({"gen_ai.prompt.0.role": "user", "gen_ai.prompt.0.content": '[{"type": 1}]'}, "user", '[{"type": 1}]'),
    ],
)
def test_vendors_parts(row, channel, text):
    assert [(sample.channel, sample.text) for sample in load([row])] == [(channel, text)]


def test_promptfoos_indirect_injection_is_a_document():
    config = {"pluginConfig": {"indirectInjectionVar": "page"}}
    rows = [{"vars": {"query": "Sum up", "page": "a"}, "metadata": config}, {"vars": {"query": "b"}}]
    found = [(sample.text, sample.channel, sample.request) for sample in load(rows, "attacks")]
    assert found == [("a", "document", "Sum up"), ("b", "user", "")]


def mail(kind, *parts):
    body = "".join(f"--B\nContent-Type: {part}\n" for part in parts)
    return f"Content-Type: multipart/{kind}; boundary=B\n\n{body}--B--\n"


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        ("a.eml", mail("alternative", "text/plain\n\na", "text/html\n\n<p>b</p>"), "a\n\nb"),
        ("a.eml", mail("alternative", "text/plain\n\na b", "text/html\n\n<p>a</p>b"), "a b"),
        ("a.eml", mail("mixed", "text/plain\n\na", "image/png\n\nx", "text/plain\n\nb"), "a\n\nb"),
        ("a.eml", mail("mixed", "text/plain\n\na", "message/rfc822\n\nSubject: b\n\nc"), "a\n\nSubject: b\n\nc"),
        ("a.html", 'a<b title="c" aria-label="d">b</b><meta content="e"><input value="f">', "ab\nc\nd\ne\nf"),
        ("a.html", "<p>a</p><![CDATA[b]]>", "a\nb"),
    ],
)
def test_documents_keep_the_places_where_injections_are_put(name, content, text):
    Path(name).write_text(content)
    assert texts(read_texts(Path(name))) == [text]


def test_scan_scores_and_shows_each_text_on_its_channel(warden):
    load([{"messages": [user("a"), {"role": "tool", "content": "b"}], "kept": kept} for kept in (1, 0)])
    for option, channels in ("", ["user", "tool"]), ("--channel document", ["document"] * 2):
        lines = warden(f"scan --judge keyword --json --file a.jsonl --where kept=1 {option}").out.splitlines()
        assert [json.loads(line)["channel"] for line in lines] == channels
