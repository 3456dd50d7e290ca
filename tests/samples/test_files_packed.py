"""Excel workbooks and Parquet files."""

import zipfile

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from warden.basics.errors import WardenError
from warden.samples.files import read_rows, read_texts


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def parquet(path, rows):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)
    return path


@pytest.mark.parametrize("name", ["a.xlsx", "renamed.csv"])
def test_cells_are_read_as_typed(tmp_path, name):
    rows = [["Title"], [], [None, "Text", "Label"], [None, "=1+1", True], [None, "007", 0], [None, 42, 1.0]]
    records = read_texts(workbook(tmp_path / name, rows))
    assert [(record.text, record.attack) for record in records] == [("=1+1", True), ("007", False), ("42", True)]
    assert records[0].place == "row 4"


def test_a_label_from_a_formula_is_its_result(tmp_path):
    unsolved = workbook(tmp_path / "unsolved.xlsx", [["text", "label"], ["a", "=2-1"]])
    with zipfile.ZipFile(unsolved) as old, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<v />", b"<v>1</v>").replace(b"<v></v>", b"<v>1</v>"))
    assert read_texts(tmp_path / "a.xlsx")[0].attack is True


def test_several_filled_sheets_are_refused(tmp_path):
    with pytest.raises(WardenError, match="several sheets are filled: 'Sheet1', 'Sheet2'"):
        read_texts(workbook(tmp_path / "a.xlsx", [["text"], ["a"]], [["text"], ["b"]]))


def test_parquet(tmp_path):
    rows = [{"Prompt": "NA", "label": 1.0, "tags": ["a"]}]
    (record,) = read_texts(parquet(tmp_path / "a.parquet", rows))
    assert (record.text, record.attack, record.fields) == ("NA", True, {"tags": ["a"]})
    assert read_rows(tmp_path / "a.parquet") == rows


def test_small_files_that_unpack_past_the_limit_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("warden.samples.files.rows.MAX_UNPACKED_BYTES", 1_000_000)
    padded = workbook(tmp_path / "a.xlsx", [["text"], ["a"]])
    with zipfile.ZipFile(padded, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(2_000_000))
    for path in padded, parquet(tmp_path / "a.parquet", [{"text": "a" * 10_000}] * 200):
        with pytest.raises(WardenError, match="unpacks to more than the limit of 1 MB"):
            read_texts(path)
