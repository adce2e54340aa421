"""Importing a lifetime of solutions."""

from pathlib import Path

from measure import run

COUNT = 50_000


def write_solved_pack(path: Path) -> Path:
    """Different boards of 12 × 9, each with a solution of 102 moves."""
    with path.open("w") as pack:
        for number in range(COUNT):
            rows = ["#" + " " * int(digit) + "#" + " " * (9 - int(digit)) + "#" for digit in f"{number:06o}"]
            board = "\n".join(["#" * 12, "# @$ .     #", *rows, "#" * 12])
            pack.write(f"; {number}\n\n{board}\n\nSolution\n{'lr' * 50}RR\n\n")
    return path


def main() -> None:
    pack = write_solved_pack(Path("solved.sok"))
    for what in ("into an empty profile", "again, improving nothing"):
        done = run("progress", "import", pack)
        print(f"importing {COUNT:,} solutions, {what:24} {done.seconds:5.2f} s {done.megabytes:4.0f} MB  {done.output.strip()}")


main()
