"""Replies on disk, in SQLite, safe under parallel jobs."""

import json
import sqlite3
import threading
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from warden.console import notice
from warden.core import Reply, ToolCall, Usage
from warden.storage import cache_folder


class ReplyCache:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    def get(self, keys: Sequence[str]) -> dict[str, Reply]:
        found = {}
        for key, text in self._execute(
            "SELECT key, reply FROM replies WHERE key IN (SELECT value FROM json_each(?))", json.dumps(keys)
        ):
            try:
                fields = json.loads(text)
                fields["usage"] = replace(Usage(**fields["usage"]), cached=True)
                fields["tool_calls"] = tuple(ToolCall(**call) for call in fields.get("tool_calls", ()))
                found[key] = Reply(**fields)
            except (ValueError, TypeError, KeyError):
                notice(f"Warning: an entry of {self._path} is damaged, so its call is made again.")
        return found

    def put(self, key: str, reply: Reply) -> None:
        self._execute("INSERT OR REPLACE INTO replies VALUES (?, ?)", key, json.dumps(asdict(reply)))

    def total_cost(self) -> float | None:
        costs = "SELECT json_extract(reply, '$.usage.cost') AS cost FROM replies WHERE json_valid(reply)"
        costs += " AND NOT json_extract(reply, '$.usage.cached')"
        ((total, unknown),) = self._execute(f"SELECT total(cost), count(*) - count(cost) FROM ({costs})")
        return None if unknown else float(total)

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    def _execute(self, statement: str, *values: str) -> list[Any]:
        with self._lock:
            try:
                return self._connect().execute(statement, values).fetchall()
            except sqlite3.OperationalError as error:
                raise OSError(f"{self._path}: {error}") from error
            except sqlite3.DatabaseError:
                self._set_aside()
                return self._connect().execute(statement, values).fetchall()

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            from filelock import FileLock

            self._connection = sqlite3.connect(
                self._path or ":memory:", timeout=60, isolation_level=None, check_same_thread=False
            )
            if self._path is not None:
                # Switching to WAL ignores the busy timeout, so jobs that start together take turns.
                with FileLock(cache_folder("locks") / "sqlite"):
                    self._connection.execute("PRAGMA journal_mode = WAL")
            self._connection.execute("PRAGMA synchronous = NORMAL")
            self._connection.execute("CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, reply TEXT)")
        return self._connection

    def _set_aside(self) -> None:
        assert self._path is not None
        if self._connection is not None:
            self._connection.close()
            self._connection = None
        aside = self._path.with_suffix(f".damaged-{time.time_ns()}")
        for suffix in ("", "-wal", "-shm"):
            part = Path(f"{self._path}{suffix}")
            if part.exists():
                part.replace(f"{aside}{suffix}")
        notice(f"Warning: the cache {self._path} is damaged. It was moved to {aside.name}, and a new one starts.")
