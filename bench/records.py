"""A profile of 50,000 records from version 1.0: migrating it, and what it costs the window.
Then importing many solutions of one level."""

import resource
import sqlite3
import subprocess
import time
from pathlib import Path
from statistics import median

from measure import BOXMAN, run, started

COUNT = 50_000
SCHEMA_1 = """
PRAGMA journal_mode = WAL;
CREATE TABLE levels (board TEXT PRIMARY KEY, title TEXT, game TEXT, helped INTEGER NOT NULL DEFAULT 0);
CREATE TABLE solutions (board TEXT NOT NULL, kind TEXT NOT NULL, moves INTEGER NOT NULL,
  pushes INTEGER NOT NULL, letters TEXT NOT NULL, PRIMARY KEY (board, kind));
CREATE TABLE bookmarks (board TEXT NOT NULL, name TEXT NOT NULL, game TEXT NOT NULL,
  helped INTEGER NOT NULL, PRIMARY KEY (board, name));
CREATE TABLE scores (game TEXT PRIMARY KEY, score INTEGER NOT NULL);
CREATE TABLE places (pack TEXT PRIMARY KEY, position INTEGER NOT NULL, board TEXT NOT NULL, title TEXT);
PRAGMA user_version = 1;
"""


def board(number: int) -> str:
    """Boxes that are already on goals move about, so that the boards are different puzzles."""
    rows = ["#" + " " * int(digit) + "*" + " " * (9 - int(digit)) + "#" for digit in f"{number:06o}"]
    return "\n".join(["#" * 12, "# @$ .     #", *rows, "#" * 12, ""])


def remove_profile(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for old in path.parent.glob(f"{path.name}*"):
        old.unlink()


def write_profile(path: Path) -> None:
    remove_profile(path)
    database = sqlite3.connect(path)
    database.executescript(SCHEMA_1)
    for number in range(COUNT):
        database.execute("INSERT INTO levels (board, title) VALUES (?, ?)", (board(number), str(number)))
        for kind in ("moves", "pushes"):
            database.execute("INSERT INTO solutions VALUES (?, ?, 102, 2, ?)", (board(number), kind, "lr" * 50 + "RR"))
    database.commit()
    database.close()


def window(what: str) -> None:
    starts, selects = [], []
    for _ in range(9):
        began = time.perf_counter()
        with started([BOXMAN]) as process:
            assert process.stdout
            starts.append(time.perf_counter() - began)
            subprocess.run("xdotool search --sync --onlyvisible --name Boxman windowfocus --sync".split(), check=True)
            time.sleep(1.5)
            process.stdout.read()
            began = time.perf_counter()
            with subprocess.Popen(["xdotool", "key", "l"]):
                while not process.stdout.read():
                    time.sleep(0.001)
                selects.append(time.perf_counter() - began)
    print(f"{what:24} first frame {median(starts) * 1000:5.1f} ms, level select {median(selects) * 1000:5.1f} ms")


def import_solutions(profile: Path, count: int) -> None:
    """All are different and equally long, so that no measure tells them apart."""
    remove_profile(profile)
    walks = (f"{number:016b}".replace("0", "lr").replace("1", "du") for number in range(count))
    games = "".join(f"\nSolution\n{walk}R\n" for walk in walks)
    Path("many.sok").write_text("######\n# @$.#\n#    #\n######\n" + games)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = run("progress", "import", "many.sok")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    assert f"solutions read: {count};" in done.output
    print(f"importing {count:6,} solutions of one level {seconds:5.2f} s of CPU time")


def main() -> None:
    window("an empty profile")
    profile = Path.home() / ".local/share/boxman/progress.db"
    write_profile(profile)
    Path("nothing.sok").write_text("#####\n#@$.#\n#####\n")
    done = run("progress", "import", "nothing.sok")
    print(f"migrating {COUNT:,} records {done.seconds:5.2f} s {done.megabytes:4.0f} MB {done.errors}")
    window(f"{COUNT:,} records")
    for count in (2_000, 8_000, 32_000):
        import_solutions(profile, count)


main()
