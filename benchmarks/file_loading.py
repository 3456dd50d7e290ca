"""Show that reading a file takes linear time: CPU time for 100,000 rows over that for 10,000, by format."""

import csv
import gzip
import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import openpyxl
import pyarrow
import pyarrow.parquet

from warden.samples.files import read_texts

SMALL, LARGE = 10_000, 100_000
Rows = list[dict[str, str]]


def write_csv(path: Path, rows: Rows) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([list(rows[0]), *(row.values() for row in rows)])


def write_xlsx(path: Path, rows: Rows) -> None:
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for cells in [list(rows[0]), *(list(row.values()) for row in rows)]:
        sheet.append(cells)
    workbook.save(path)


def span(text: str) -> dict[str, object]:
    messages = json.dumps([{"role": "user", "parts": [{"type": "text", "content": text}]}])
    return {"span_id": "1", "attributes": {"gen_ai.operation.name": "chat", "gen_ai.input.messages": messages}}


def one_a_line(line: Callable[[dict[str, str]], str]) -> Callable[[Path, Rows], object]:
    return lambda path, rows: path.write_text("".join(f"{line(row)}\n" for row in rows), encoding="utf-8")


WRITERS: dict[str, Callable[[Path, Rows], object]] = {
    "rows.csv": write_csv,
    "rows.txt": one_a_line(lambda row: row["text"]),
    "rows.json": lambda path, rows: path.write_text(json.dumps(rows)),
    "rows.jsonl": one_a_line(json.dumps),
    "chats.jsonl": one_a_line(lambda row: json.dumps({"messages": [{"role": "user", "content": row["text"]}]})),
    "spans.jsonl": one_a_line(lambda row: json.dumps(span(row["text"]))),
    "rows.json.gz": lambda path, rows: path.write_bytes(gzip.compress(json.dumps(rows).encode())),
    "rows.yaml": one_a_line(lambda row: f"- {json.dumps(row)}"),
    "rows.parquet": lambda path, rows: pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path),
    "rows.xlsx": write_xlsx,
}


def cpu_seconds(path: Path, count: int) -> float:
    text = 'Where is order {}, the "café" set?'
    WRITERS[path.name](path, [{"text": text.format(number), "label": str(number % 2)} for number in range(count)])
    start = time.process_time()
    records = read_texts(path)
    seconds = time.process_time() - start
    assert len(records) == count
    return seconds


def main() -> None:
    print(f"{'file':14}{SMALL:>10,}{LARGE:>10,}{'ratio':>8}")
    with tempfile.TemporaryDirectory() as folder:
        for name in WRITERS:
            path = Path(folder, name)
            cpu_seconds(path, 10)  # Imports would flatter the ratio.
            small, large = cpu_seconds(path, SMALL), cpu_seconds(path, LARGE)
            print(f"{name:14}{small:9.3f}s{large:9.3f}s{large / small:8.1f}", flush=True)


if __name__ == "__main__":
    main()
