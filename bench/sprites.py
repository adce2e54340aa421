"""The peak memory of drawing a level in skins with the largest pictures allowed."""

import struct
import zlib
from pathlib import Path

from measure import run

SIDE = 8192
MAIN_SPRITES = ["wall", "floor", "goal", "box", "box-on-goal", "player"]
FRAMES = [f"player-{way}{pose}" for way in ("left", "up", "right", "down") for pose in ("", "-walk-1", "-push")]
LARGE_SOUND = b"RIFF" + bytes(60 << 20)


def chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def largest_png() -> bytes:
    """Translucent stripes, so that no tile of a sheet counts as blank."""
    row = b"\0" + (b"\xc8\x50\x28\xff" * 32 + b"\x28\x50\xc8\x80" * 32) * (SIDE // 64)
    packer = zlib.compressobj(1)
    rows = b"".join(packer.compress(row) for _ in range(SIDE)) + packer.flush()
    header = struct.pack(">IIBBBBB", SIDE, SIDE, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def write_skin(name: str, files: dict[str, bytes]) -> str:
    Path(name).mkdir()
    for file, content in files.items():
        Path(name, file).write_bytes(content)
    return f"./{name}"


def show(what: str, skin: str) -> None:
    result = run("render", "level.sok", "--skin", skin, "-o", "level.png")
    print(f"{what:28} {result.seconds:6.2f} s {result.megabytes:5.0f} MB  {result.errors.strip()}", flush=True)


def main() -> None:
    Path("level.sok").write_text("######\n#@$*.#\n######\n")
    png = largest_png()
    svg = f"<svg width='{SIDE}' height='{SIDE}'><circle cx='50%' cy='50%' r='{SIDE // 2}'/></svg>".encode()
    show(f"six {SIDE} px sprites", write_skin("six", {f"{name}.png": png for name in MAIN_SPRITES}))
    show(f"twelve {SIDE} px frames", write_skin("frames", {f"{name}.png": png for name in FRAMES}))
    show(f"six {SIDE} px SVGs", write_skin("vectors", {f"{name}.svg": svg for name in MAIN_SPRITES}))
    show(f"a {SIDE} px sheet", write_skin("sheet", {"common-sheet.png": png}))
    base = "six"
    for name in ("first", "second", "third"):
        write_skin(name, {"skin.ini": f"base = {base}\n".encode(), "win.wav": LARGE_SOUND})
        base = name
    show("three 60 MB skins over six", f"./{base}")


main()
