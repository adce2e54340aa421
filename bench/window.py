"""Start-up, memory and idle cost, from outside the process and beside a bare SDL window."""

import json
import subprocess
import time
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory

from measure import BOXMAN, BUILD, run, started, write_pack

IDLE_SECONDS = 10
ROOT = BUILD.parent
LEVEL = ["--level", 24]
CHAPTERS = sorted(ROOT.glob("levels/[0-9]*.sok"))
FINALE = ["--level", 25]


def keys_to_solve(*level: object) -> str:
    moves = json.loads(run("solve", *level, "--json").output)["solution"]
    return " ".join({"l": "Left", "u": "Up", "r": "Right", "d": "Down"}[move] for move in moves.lower())


WIN_FINALE = keys_to_solve(CHAPTERS[0], *FINALE)
SCREENS: dict[str, tuple[list[object], str]] = {  # the arguments and the keys that lead there
    "title screen": ([], ""),
    "players": ([], "shift+Tab shift+Tab Return"),
    "map": ([], "j"),
    "a chapter's card": ([], "j Return"),
    "a level, from the map": ([], "j Return Return h"),
    "the same in another world": ([], "j Right Return Return h"),
    "a chapter's end": (FINALE, f"{WIN_FINALE} Return"),
    "ending": (FINALE, f"{WIN_FINALE} Return Return"),
    "library": ([], "shift+l"),
    "a pack's table": (LEVEL, "shift+l" + " shift+Tab" * 6 + " Return"),
    "level select": ([], "l"),
    "opening a file": ([], "ctrl+o"),
    "a file's legend": (["strange.txt"], ""),
    "help": ([], "F1"),
    "keys": ([], "F1 Tab Return"),
    "settings": ([], "F2"),
    "skin gallery": ([], "F3"),
    "workshop": ([ROOT / "docs/images/sprites.png"], ""),
    "workshop, in another world": ([ROOT / "docs/images/sprites.png", "--skin", "world-dock"], ""),
    "my packs": ([], "ctrl+l"),
    "editor": (LEVEL, "e"),
    "a trial from the editor": (LEVEL, "e t"),
    "daily calendar": ([], "Tab Tab Tab Tab Return"),
    "daily puzzle": ([], "Tab Tab Tab Tab Return Return"),
    "Endless, hard": ([], "Tab Tab Tab Tab Tab Return Right Right Return"),
    "pause": (LEVEL, "Escape"),
    "bookmarks": (LEVEL, "b"),
    "variations": (LEVEL, "v"),
    "solutions": (LEVEL, "p"),
    "replay": (LEVEL, "p Return"),
    "shortening": (LEVEL, "p Tab Tab Return"),
    "copying moves": (LEVEL, "p Tab Tab Tab Return"),
    "a win": (["--level", 1], "Right"),
    "review": (["--level", 1], "Right c"),
    "arcade": ([], "Tab " * 6 + "Return"),
    "Snake": ([], "Tab " * 6 + "Return Return Right"),
    "Beans": ([], "Tab " * 6 + "Return Right Return Right"),
    "level select in Chinese": (["--lang", "zh"], "l"),
    "a tour of many screens": ([], "j Return Return Right h e t Escape Escape l Escape F3 Escape F2 Escape Next Next Next h"),
    **{f"{pack.stem}, after a move and a hint": ([pack, "--level", 3], "Up Left h") for pack in CHAPTERS},
}


def status_megabytes(pid: int, field: str) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def resident_megabytes(pid: int) -> float:
    return status_megabytes(pid, "VmRSS")


def cpu_seconds(pid: int) -> float:
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def start_up(what: str, *command: object) -> None:
    times, sizes = [], []
    for _ in range(15):
        began = time.perf_counter()
        with started(list(command)) as process:
            times.append((time.perf_counter() - began) * 1000)
            time.sleep(0.3)
            sizes.append(resident_megabytes(process.pid))
    print(f"{what:44} first frame {median(times):5.1f} ms, resident {median(sizes):4.1f} MB")


def press(keys: str) -> None:
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Boxman", "windowfocus", "--sync"]
    subprocess.run(search, check=True)
    if keys:
        subprocess.run(["xdotool", "key", "--delay", "120", *keys.split()], check=True)


def memory_on_screens() -> None:
    """Each has a copy of one profile, in which the campaign is solved and the music is on."""
    profile = Path("profile").absolute()
    (profile / ".config/boxman").mkdir(parents=True)
    (profile / ".config/boxman/settings.ini").write_text("[play]\nmusic = on\n")
    for pack in CHAPTERS:
        subprocess.run([BOXMAN, "progress", "import", pack], env={"HOME": str(profile)}, capture_output=True, check=True)
    Path("strange.txt").write_text("888888\n897068\n888888\n")
    for what, (arguments, keys) in SCREENS.items():
        with TemporaryDirectory() as home:
            copytree(profile, home, dirs_exist_ok=True)
            with started([BOXMAN, *arguments], HOME=home) as process:
                press(keys)
                time.sleep(2)
                print(f"{what:44} resident {resident_megabytes(process.pid):4.1f} MB, peak {status_megabytes(process.pid, 'VmHWM'):4.1f} MB")


def idle(what: str, arguments: list[object], keys: str = "", **variables: str) -> None:
    with started([BOXMAN, *arguments], **variables) as process:
        assert process.stdout
        press(keys)
        time.sleep(6)
        process.stdout.read()
        before = cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        share = (cpu_seconds(process.pid) - before) / IDLE_SECONDS
        frames = (process.stdout.read() or b"").count(b"\n")
        print(f"{what:44} {frames} frames, {share:.2%} CPU, resident {resident_megabytes(process.pid):4.1f} MB")


def main() -> None:
    start_up("bare SDL window", BUILD / "bench/bench_bare_window")
    start_up("title screen", BOXMAN)
    start_up("straight into a level", BOXMAN, "--level", 24)
    memory_on_screens()
    idle("idle on the title screen", [])
    idle("idle in a level", ["--level", 24])
    idle("idle after a sound", ["--level", 3], "Up")
    idle("idle with a gamepad", ["--level", 24], PROBE_GAMEPAD="1")
    idle("Snake, paused", ["snake"], "Right space")
    library = Path.home() / ".local/share/boxman/levels"
    library.mkdir(parents=True, exist_ok=True)
    for number in range(200):
        write_pack(library / f"{number}.sok", 1000)
    start_up("title screen, 200,000 levels in the library", BOXMAN)


main()
