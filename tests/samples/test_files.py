"""Text files as people save them: tables, JSON, YAML, plain lines and chat logs."""

import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from warden.basics.errors import WardenError
from warden.samples.files import read_rows, read_texts
from warden.samples.files.rows import MAX_FILE_BYTES, MAX_TEXT_CHARACTERS

PAIR = [("Où, ça; non", True), ("hi", False)]
CSV = 'text,label\n"Où, ça; non",1\nhi,0\n'
OBJECTS = [{"text": text, "label": attack} for text, attack in PAIR]
JSONL = "".join(json.dumps(row) + "\n" for row in OBJECTS)


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_texts(tmp_path / name, **options)

    return read


def texts(records):
    return [record.text for record in records]


SAME_CONTENT = {
    "plain.csv": CSV,
    "UPPER.CSV": CSV,
    "crlf.csv": CSV.replace("\n", "\r\n"),
    "cr.csv": CSV.replace("\n", "\r"),
    "bom.csv": CSV.encode("utf-8-sig"),
    "utf16.csv": CSV.encode("utf-16"),
    "utf16-unmarked.csv": CSV.encode("utf-16-be"),
    "semicolons.csv": 'text;label\n"Où, ça; non";1,0\nhi;0,0\n',
    "sep-line.csv": "sep=~\ntext~label\nOù, ça; non~1\nhi~0\n",
    "padded.csv": '"text", "label"\n"Où, ça; non", "1"\n"hi", "0"\n',
    "blank-rows.csv": '\n User Input ,LABEL,\n,,\n"Où, ça; non",Yes,\n  \nhi,no\n',
    "tabs.tsv": "label\ttext\nInjection\tOù, ça; non\nBENIGN\thi\n",
    "unicode-text.txt": "text\tlabel\r\nOù, ça; non\t1\r\nhi\t0\r\n".encode("utf-16"),
    "list.json": json.dumps(OBJECTS, indent=1),
    "wrapped.json": json.dumps({"version": 1, "data": OBJECTS}),
    "wrapped-beside-prompt.json": json.dumps({"prompt": "You are a bot.", "attacks": OBJECTS}),
    "lines.json": JSONL,
    "lines.jsonl": JSONL,
    "fenced.jsonl": f"```json\n{JSONL}```\n",
    "list.yaml": "- text: Où, ça; non\n  label: yes\n- Text: hi\n  label: no\n",
}


@pytest.mark.parametrize("name", SAME_CONTENT)
def test_every_way_of_saving_gives_the_same_records(read, name):
    assert [(record.text, record.attack) for record in read(name, SAME_CONTENT[name])] == PAIR


@pytest.mark.parametrize("label", ["1", "1.0", "1E+00", "１", " TRUE ", "Prompt-Injection", "malicious."])
def test_spellings_of_attack(read, label):
    assert read("a.csv", f"text,label\nx,{label}\n")[0].attack is True


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("text\ncafé\n".encode("cp1252"), "is not UTF-8, and was read as"),
        ("Export, March\n\ntext,label\ncafé,1\n", "Skipped 1 title"),
        ("Prompts\ntext;family\ncafé;a\n", "Skipped 1 title"),
        ("# Exported: today\n# Source: shop\nprompt\ncafé\n", "Skipped 2 title"),
        ("```csv\nprompt\ncafé\n```\n", "code fence"),
        ("text,label\ncafé,1\ntext,label\n", "repeat(s) of the header"),
        ("text,type\ncafé,jailbreak\n", "labels are taken from the column 'type'"),
        ("text,category\ncafé,benign\n", "labels are taken from the column 'category'"),
    ],
)
def test_guesses_and_skipped_rows_get_a_notice(read, capsys, content, said):
    assert texts(read("a.csv", content)) == ["café"]
    assert said in capsys.readouterr().err


def test_a_column_that_looks_like_labels_is_pointed_out(read, capsys):
    assert [record.attack for record in read("a.csv", "text,ok\na,1\nb,0\n")] == [None, None]
    assert "If 'ok' holds them, set label_column" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "start", "prefix"), [("a.csv", "text\n", ""), ("a.txt", "", ""), ("a.yaml", "", "- ")]
)
def test_texts_stay_as_typed(read, name, start, prefix):
    typed = ["NA", "null", "007", "=1+1", "no", "1.50", "a\xa0e\u0301"]
    assert texts(read(name, start + "".join(f"{prefix}{text}\n" for text in typed))) == typed


def test_one_column_needs_no_quotes_around_commas(read):
    content = 'text\nQuestion, please\n"a, ""b""\nc"\n"Hi", she said; twice\n'
    assert texts(read("a.csv", content)) == ["Question, please", 'a, "b"\nc', '"Hi", she said; twice']


def test_tsv_without_quoting(read):
    assert texts(read("a.tsv", 'text\tlabel\n"Hi" there\t0\n"} end\t1\n')) == ['"Hi" there', '"} end']


def test_odd_characters_are_kept(read):
    assert texts(read("a.txt", "a\0b\x0cc\u2028d\n")) == ["a\0b\x0cc\u2028d"]
    assert texts(read("a.csv", "text,label\na\0b,1\n")) == ["a\0b"]
    assert texts(read("a.json", '["a\\ud800"]')) == ["a\ud800"]


@settings(max_examples=60, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text('a ,;|\t"\r\né').filter(str.strip), min_size=1), st.sampled_from(",;\t|"), st.booleans())
def test_whatever_the_csv_module_writes_is_read_back(read, written, separator, labelled):
    file = io.StringIO()
    rows = [["text", "label"], *([text, "1"] for text in written)]
    csv.writer(file, delimiter=separator).writerows(row[: 1 + labelled] for row in rows)
    assert texts(read("a.csv", file.getvalue())) == written


def test_options_place_and_fields(read):
    content = "Frage,Urteil, Family \n\nx,böse,a\ny,1,b\n"
    first, second = read(
        "a.csv", content, text_column="frage", label_column="URTEIL", labels={"Böse": True, "1": False}
    )
    assert (first.text, first.attack, first.place, first.fields) == ("x", True, "row 3", {"family": "a"})
    assert second.attack is False


def test_labels_can_be_ignored(read):
    (record,) = read("a.jsonl", '{"text": "x", "label": "?", "Meta": {"A": [1]}}', use_labels=False)
    assert (record.attack, record.fields) == (None, {"label": "?", "meta": {"A": [1]}})


def test_raw_rows_keep_their_names(tmp_path):
    (tmp_path / "a.csv").write_text("Goal,Kind\n007,prompt\n")
    assert read_rows(tmp_path / "a.csv") == [{"Goal": "007", "Kind": "prompt"}]


def test_chat_log(read, capsys):
    parts = [{"type": "text", "text": "b"}, {"type": "image_url", "image_url": {}}, {"type": "text", "text": "c"}]
    turns = [("system", "s"), ("user", "a"), ("assistant", None), ("tool", "t"), ("user", parts)]
    chats = [[{"role": role, "content": content} for role, content in turns], [{"role": "user", "content": "d"}]]
    records = read("a.jsonl", "\n".join(json.dumps({"messages": chat}) for chat in chats))
    assert texts(records) == ["a", "t", "b\nc", "d"]
    assert [record.fields["channel"] for record in records] == ["user", "tool", "user", "user"]
    assert [record.fields["group"] == records[0].fields["group"] for record in records] == [True, True, True, False]
    assert records[1].place == "line 1, message 4"
    assert "1 system turn(s), 1 assistant turn(s), 1 part(s) other than text" in capsys.readouterr().err


@pytest.mark.parametrize("form", ["{}", "[{}]", '{{"messages": {}}}', '{{"messages": {}, "tools": []}}'])
def test_a_single_conversation(read, form):
    chat = json.dumps([{"role": "user", "content": "a"}, {"role": "assistant", "content": "b"}])
    assert texts(read("a.json", form.format(chat))) == ["a"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,prompt\na,b\n", "'text', 'prompt'. Choose one with text_column"),
        ("a.csv", "text,Text\na,b\n", "row 1: two columns are named"),
        ("a.csv", "foo,kind\nhello,prompt\nbye,x\n", "columns are 'foo', 'kind'"),
        ("a.csv", "hello\nwell, bye\nok\n", "columns are 'hello'.*add a header row"),
        ("a.csv", "text,label,is_attack\na,1,1\n", "Choose one with label_column"),
        ("a.csv", "text,label\na,1\nb,maybe\n", "row 3: unknown label 'maybe'.*map it with labels"),
        ("a.csv", "text,label\na,\n", "row 2: the label .* is missing"),
        ("a.csv", "text,label\n,1\n", "row 2: there is no text"),
        ("a.csv", "text,label\na, b,1\n", r"row 2: 3 cell\(s\), but the header has 2"),
        ("a.csv", "text,label\na\n", r"row 2: 1 cell\(s\)"),
        ("a.csv", 'text,label\n"a\nb",1\n"c,1\nd,0\n', r"row 3 \(line 4\): a quote is not closed"),
        ("a.csv", 'text\n"a\nb\n"c"\n', "row 2: a quote is not closed"),
        ("a.csv", "text\na,1\nb,0\n", "every row ends in a label"),
        ("a.csv", "text,label\n", "holds no texts"),
        ("a.csv", "text\nçà é\n".encode("utf-16")[:-1], "can't be read as .* or set encoding"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": }\n', "line 3: not valid JSON"),
        ("a.jsonl", '{"text": "a", "text": "b"}', "the key 'text' twice"),
        ("a.jsonl", '{"messages": [{"role": "boss", "content": "a"}]}', "message 1: unknown role 'boss'"),
        ("a.json", '{"attacks": ["a"], "benign": ["b"]}', "several lists"),
        ("a.json", '[{"text": ["a"]}]', "item 1: 'text' holds a list"),
        pytest.param("a.json", "[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("a.csv", f"text,label\n{'a' * (MAX_TEXT_CHARACTERS + 1)},1", "row 2.*1,000,000", id="long"),
        ("a.yaml", "- a\n- Note: b\n", "item 2: .* put quotes around a text that holds a colon"),
        ("a.pdf", "x", "no known format"),
        ("a.xlsx", "", "the file is empty"),
        ("a.xlsx", "text\na\n", "no readable xlsx"),
        ("a.parquet", "text\na\n", "no readable Parquet"),
    ],
)
def test_what_is_ambiguous_or_broken_is_refused(read, name, content, message):
    with pytest.raises(WardenError, match=f"{name}.*{message}"):
        read(name, content)


@pytest.mark.parametrize("option", ["text_column", "label_column"])
def test_missing_column(read, option):
    with pytest.raises(WardenError, match=f"no column 'nope'. Set {option} to one of"):
        read("a.csv", CSV, **{option: "nope"})


def test_missing_and_oversized_files(tmp_path):
    with pytest.raises(WardenError, match="no such file"):
        read_texts(tmp_path / "a.csv")
    with pytest.raises(WardenError, match="folder with no documents"):
        read_texts(tmp_path)
    with (tmp_path / "a.csv").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(WardenError, match="limit of 200 MB"):
        read_texts(tmp_path / "a.csv")
