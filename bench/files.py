"""Reading huge packs, and refusing input past a limit."""

import gzip
import zipfile
from pathlib import Path

from measure import run, write_pack


def show(what: str, path: Path) -> None:
    runs = sorted((run("list", path) for _ in range(3)), key=lambda result: result.seconds)
    said = runs[1].errors.strip().split(": ")[-1]
    print(f"{what:28} {runs[1].seconds:6.2f} s {runs[1].megabytes:5.0f} MB  {said}")


def entity_bomb() -> str:
    entities = "".join(f"<!ENTITY e{i + 1} '{f'&e{i};' * 10}'>" for i in range(12))
    return f"<?xml version='1.0'?><!DOCTYPE a [<!ENTITY e0 '#'>{entities}]><SokobanLevels><Title>&e12;</Title></SokobanLevels>"


def main() -> None:
    for count in (10_000, 100_000):
        show(f"list, {count:,} levels", write_pack(Path(f"{count}.sok"), count))
    show("200,001 levels", write_pack(Path("too-many.sok"), 200_001))
    with zipfile.ZipFile("bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("pack.sok", b" " * (256 << 20))
    show("zip bomb", Path("bomb.zip"))
    for what, content in {
        "gzip bomb": gzip.compress(b" " * (256 << 20)),
        "999999999#": b"999999999#|#@$.#|5#\n",
        "deep groups": b"2(" * 100_000 + b"#" + b")" * 100_000 + b"|#@$.#|5#\n",
        "entity expansion": entity_bomb().encode(),
    }.items():
        Path("input").write_bytes(content)
        show(what, Path("input"))


main()
