"""Times SQLite FTS5's bare query. Reads the cases and queries as JSON on stdin, and answers in JSON."""

import json
import sqlite3
import sys
import time

QUERY = "SELECT rowid FROM cases WHERE cases MATCH ? ORDER BY bm25(cases, 3, 1, 1) LIMIT 10"


def index(rows: list[list[str]]) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:")
    db.execute("CREATE VIRTUAL TABLE cases USING fts5(description, feature, steps, tokenize='porter unicode61')")
    db.executemany(
        "INSERT INTO cases(rowid, description, feature, steps) VALUES (?, ?, ?, ?)",
        ((number, *row) for number, row in enumerate(rows)),
    )
    db.execute("INSERT INTO cases(cases) VALUES ('optimize')")
    db.commit()
    return db


def search(db: sqlite3.Connection, words: list[str]) -> dict[str, object]:
    match = " OR ".join(f'"{word}"' for word in words)
    began = time.perf_counter_ns()
    rows = db.execute(QUERY, (match,)).fetchall()
    return {"took": time.perf_counter_ns() - began, "rows": [row[0] for row in rows]}


def main() -> None:
    job = json.load(sys.stdin)
    db = index(job["rows"])
    json.dump({"version": sqlite3.sqlite_version, "answers": [search(db, words) for words in job["queries"]]}, sys.stdout)


if __name__ == "__main__":
    main()
