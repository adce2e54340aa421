"""What the benchmarks share: where things are, and running a program under a stopwatch."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build"
BOXMAN = BUILD / "boxman"


@dataclass
class Run:
    output: str
    errors: str
    seconds: float
    megabytes: float


def run(*arguments: object, stdin: str = "", program: Path = BOXMAN) -> Run:
    """GNU time reports the peak: a child of Python would inherit Python's."""
    with tempfile.NamedTemporaryFile("r") as peak, tempfile.TemporaryFile("w+") as output:
        command = ["time", "-qf", "%M", "-o", peak.name, program, *map(str, arguments)]
        began = time.perf_counter()
        done = subprocess.run(command, input=stdin, text=True, stdout=output, stderr=subprocess.PIPE)
        seconds = time.perf_counter() - began
        output.seek(0)
        return Run(output.read(), done.stderr, seconds, int(peak.read()) / 1024)


@contextmanager
def started(command: list[object], **variables: str) -> Iterator[subprocess.Popen[bytes]]:
    """Gives the process once it has shown its first frame."""
    environment = {**os.environ, "LD_PRELOAD": str(BUILD / "bench/libframe_probe.so"), **variables}
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout and process.stdout.readline()
        os.set_blocking(process.stdout.fileno(), False)
        yield process
        process.terminate()


def write_pack(path: Path, count: int) -> Path:
    """Titled levels of 10 × 10 with four boxes, all different."""
    with path.open("w") as pack:
        for number in range(count):
            rows = ["#" + " " * int(digit) + "#" + " " * (7 - int(digit)) + "#" for digit in f"{number:06o}"]
            pack.write("\n".join([f"; {number}", "#" * 10, *rows[:3], "#@$ $ $ $#", "# .. ..  #", *rows[3:], "#" * 10, "\n"]))
    return path
