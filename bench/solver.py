"""The solver on whole collections, beside another solver's results."""

import argparse
import csv
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from measure import BOXMAN, run

SYSTEM_LEVELS = Path("/usr/share/games/cavepacker/maps")
USUAL_SETS = ["xsokoban", "sasquatch01", "microban01"]


@dataclass
class Result:
    seconds: float
    pushes: int
    optimised: int = 0


Solved = dict[int, Result]


def pack_at(path: Path) -> Path:
    """Debian keeps a file for each level of a set. The solutions beside them are not copied."""
    if not path.is_absolute():
        levels = sorted(SYSTEM_LEVELS.glob(f"{path}[0-9_]*.sok"))
        path.write_bytes(b"\n\n".join(level.read_bytes() for level in levels))
    return path


def solve(pack: Path, options: argparse.Namespace, program: Path = BOXMAN) -> tuple[Solved, list[int], float]:
    solved: Solved = {}
    done = run("solve", pack, "--json", "--time-limit", options.seconds, "--threads", options.threads, program=program)
    answers = [json.loads(line) for line in done.output.splitlines()]
    for answer in answers:
        if answer["status"] == "solved":
            solved[answer["level"]] = Result(answer["seconds"], answer["pushes"])
        if answer["status"] == "solved" and options.optimise:
            arguments = ["--level", answer["level"], "--moves", "-", "--for", "pushes", "--time-limit", 1, "--json"]
            shortened = run("optimize", pack, *arguments, stdin=answer["solution"])
            solved[answer["level"]].optimised = json.loads(shortened.output)["pushes"]
    return solved, [answer["level"] for answer in answers if answer["level"] not in solved], done.megabytes


def pack_name(path: Path) -> str:
    return path.stem.lower().split("_")[0].removesuffix("01")


def read_baseline(path: Path | None, pack: Path) -> Solved:
    rows = csv.DictReader(path.read_text().splitlines() if path else [], delimiter="\t")
    return {
        int(row["level"]): Result(float(row["seconds"]), int(row["pushes"]))
        for row in rows
        if pack_name(Path(row["file"])) == pack_name(pack) and row["pushes"].isdigit()
    }


def write_baseline(path: Path, packs: dict[Path, Solved]) -> None:
    with path.open("w", newline="") as file:
        table = csv.writer(file, delimiter="\t")
        table.writerow(["file", "level", "seconds", "pushes"])
        for pack, solved in packs.items():
            table.writerows([pack.name, level, result.seconds, result.pushes] for level, result in solved.items())


def remarks(pack: Path, ours: Solved, failed: list[int], theirs: Solved, seconds: float) -> list[str]:
    lists = {
        "Unsolved": failed,
        "Solved only by the baseline": [level for level in failed if level in theirs],
        "Over half the time": [level for level, result in ours.items() if result.seconds > seconds / 2],
    }
    return [f"{title} in {pack.stem}: {' '.join(map(str, levels))}" for title, levels in lists.items() if levels]


def table_row(pack: Path, ours: Solved, failed: list[int], megabytes: float, theirs: Solved) -> str:
    both = [level for level in ours if level in theirs or not theirs]

    def total(results: Solved, field: str, digits: int = 0) -> str:
        return f"{sum(getattr(results[level], field) for level in both):,.{digits}f}" if results else "–"

    middle = median([result.seconds for result in ours.values()] or [0]) * 1000
    return (
        f"| {pack.stem} | {len(ours) + len(failed)} | {len(ours)} ({len(theirs) or '–'}) | {middle:.1f} "
        f"| {total(ours, 'seconds', 1)} ({total(theirs, 'seconds', 1)}) "
        f"| {total(ours, 'pushes')} → {total(ours, 'optimised') if any(result.optimised for result in ours.values()) else '–'} ({total(theirs, 'pushes')}) | {megabytes:.0f} |"
    )


def plot(curves: dict[str, Solved], path: Path) -> None:
    script = [
        f"set terminal pngcairo size 720,400 font ',10'; set output '{path}'; set grid; set logscale x",
        "set key top left; set xlabel 'seconds for a level'; set ylabel 'levels solved'; set xrange [0.001:10]",
        "plot " + ",".join(f"'-' with steps lw 2 lc {i // 2 + 1} dt {i % 2 + 1} title '{name}'" for i, name in enumerate(curves)),
    ]
    for results in curves.values():
        times = sorted(max(result.seconds, 0.001) for result in results.values())
        script += [*(f"{seconds} {count}" for count, seconds in enumerate(times, 1)), f"10 {len(times)}", "e"]
    subprocess.run(["gnuplot"], input="\n".join(script), text=True, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", type=Path, default=[*map(Path, USUAL_SETS)], help="files, or Debian's sets, as sasquatch06")
    parser.add_argument("--baseline", type=Path, help="tab-separated: file, level, seconds, pushes")
    parser.add_argument("--beside", type=Path, help="another build of Boxman, to run as the baseline")
    parser.add_argument("--save", type=Path, help="write the results as a baseline for another run")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--optimise", action="store_true", help="give each solution a second of the optimiser")
    parser.add_argument("--plot", type=Path, help="a PNG of levels solved against time, for the first two packs")
    options = parser.parse_args()

    print("The baseline is in brackets. Seconds and pushes are totals over the levels that both solve.\n")
    print("| pack | levels | solved | median ms | seconds | pushes → optimised | peak MB |\n" + "| --- " * 7 + "|")
    curves: dict[str, Solved] = {}
    results: dict[Path, Solved] = {}
    notes = []
    for pack in map(pack_at, options.packs):
        ours, failed, megabytes = solve(pack, options)
        theirs = solve(pack, options, options.beside)[0] if options.beside else read_baseline(options.baseline, pack)
        print(table_row(pack, ours, failed, megabytes, theirs), flush=True)
        curves |= {f"{pack.stem}, Boxman": ours, f"{pack.stem}, baseline": theirs}
        results[pack] = ours
        notes += remarks(pack, ours, failed, theirs, options.seconds)
    print("", *notes, sep="\n")
    if options.save:
        write_baseline(options.save, results)
    if options.plot:
        plot(dict(list(curves.items())[:4]), options.plot)


main()
