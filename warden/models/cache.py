"""Replies on disk, in SQLite, safe under parallel jobs."""

import errno
import json
import os
import shutil
import sqlite3
import threading
import time
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from warden.core import Reply, Usage
from warden.models.entries import decode, encode
from warden.system.console import notice
from warden.system.storage import cache_folder


class ReplyCache:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()
        self._unusable: set[str] = set()

    def get(self, keys: Sequence[str], token_limit: int | None = None, numeric: bool = False) -> dict[str, Reply]:
        found = {}
        for key, entry in self._execute(
            "SELECT key, reply FROM replies WHERE key IN (SELECT value FROM json_each(?))", json.dumps(keys)
        ):
            try:
                reply = decode(key, entry, token_limit, numeric)
            except (ValueError, TypeError, KeyError):
                notice(f"Warning: an entry of {self._path} is damaged, so its call is made again.")
                continue
            if reply is None:
                self._unusable.add(key)
            else:
                found[key] = reply
        return found

    def put(self, key: str, reply: Reply) -> None:
        if key in self._unusable:
            # It is never served again, but it was paid for.
            self._execute("UPDATE replies SET key = ? WHERE key = ?", _bill_key(), key)
            self._unusable.discard(key)
        self._execute("INSERT OR REPLACE INTO replies VALUES (?, ?)", key, encode(reply))

    def put_on_bill(self, usage: Usage) -> None:
        self.put(_bill_key(), Reply(usage=usage))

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
                try:
                    return self._connect().execute(statement, values).fetchall()
                except sqlite3.OperationalError:
                    raise
                except sqlite3.DatabaseError:
                    self._set_aside()
                    return self._connect().execute(statement, values).fetchall()
            except sqlite3.OperationalError as error:
                raise self._as_os_error(error) from error

    def _as_os_error(self, error: sqlite3.OperationalError) -> OSError:
        # Where SQLite can't grow its index or create a file, it doesn't say why.
        folder = self._path.parent if self._path else None
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL or (
            folder and folder.is_dir() and not shutil.disk_usage(folder).free
        ):
            return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(self._path))
        return OSError(errno.EIO, str(error), str(self._path))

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


def _bill_key() -> str:
    return f"paid-{uuid.uuid4()}"
