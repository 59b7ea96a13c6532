#!/usr/bin/env python3
"""Checks that every include points down: to its own folder, or to one in a lower layer."""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The lowest first. Folders of one layer do not include each other.
LAYERS = """
core/common
core/text
core/game
core/blocks
core/chess core/maze core/cascade core/nazo
core/collection
core/contest core/vision
ui/common
ui/board
ui/games/blocks
ui/games/chess ui/games/maze ui/games/cascade ui/games/nazo
ui/games ui/document
ui/session
ui/scan
ui/files
ui/play ui/design ui/publish ui/contest
ui/shell
app/cli app/window
"""
HEIGHTS = {folder: height for height, line in enumerate(LAYERS.split("\n")) for folder in line.split()}


def folder_of(path):
    return max((folder for folder in HEIGHTS if path.startswith(folder + "/")), key=len)


def main():
    checked, faults = 0, []
    for source in sorted(path for top in ("core", "ui", "app") for path in (ROOT / top).rglob("*") if path.suffix in (".h", ".cpp")):
        name = source.relative_to(ROOT).as_posix()
        for header in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE):
            checked += 1
            if folder_of(header) != folder_of(name) and HEIGHTS[folder_of(header)] >= HEIGHTS[folder_of(name)]:
                faults.append(f"{name} includes {header}, which is not below it")
    print(*faults, f"{checked} includes, {len(faults)} of them wrong", sep="\n")
    return 1 if faults or not checked else 0


if __name__ == "__main__":
    sys.exit(main())
