#!/usr/bin/env python3
"""Measures `puzzle-workbench --scan` on whole synthetic pictures, drawn with piece sets that the model never saw."""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import cv2
import numpy as np

import piece_sets
from boards import board
from drawing import Bytes, Scene, any_color, clutter, filled
from fields import field

PICTURES: int = 100
SEED: int = 1_000_000  # Beyond the seeds that training uses.
# How far each corner of a board may move, as a share of its side.
SLANTS: dict[str, float] = {"screenshots": 0, "scans": 0.01, "photos": 0.08}


def on_page(random: Random, scene: Scene, slant: float) -> Bytes:
    page = filled(900, 1300, any_color(random))
    clutter(page, random, 40, 60)
    side: int = random.randint(400, 800)
    left, top = random.randint(40, 1260 - side), random.randint(40, 860 - side)
    unit = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    corners = unit * side + (left, top) + [[random.uniform(-slant, slant) * side for _ in range(2)] for _ in range(4)]
    projection = cv2.getPerspectiveTransform(unit * side, corners.astype(np.float32))
    drawn = cv2.resize(
        scene.picture, (side, side), interpolation=cv2.INTER_AREA if len(scene.picture) > side else cv2.INTER_CUBIC
    )
    return np.asarray(
        cv2.warpPerspective(
            drawn, projection, (1300, 900), cv2.convertScaleAbs(page, alpha=255), borderMode=cv2.BORDER_TRANSPARENT
        ),
        np.uint8,
    )


def outcome(program: Path, picture: Bytes, rows: list[str], options: list[str]) -> str:
    with tempfile.NamedTemporaryFile(suffix=".png") as file:
        cv2.imwrite(file.name, picture[..., ::-1])
        done = subprocess.run([str(program), "--scan", file.name, "--json", *options], capture_output=True, text=True)
    if done.returncode > 1:
        return "not found"
    found: dict[str, list[str]] = json.loads(done.stdout)
    right: bool = found.get("board", found.get("grid")) == rows
    return ("right" if right else "wrong") + (", doubted" if done.returncode else ", sure")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("packages", type=Path, help="a folder to unpack Debian's piece sets into")
    arguments = parser.parse_args()
    sets: list[piece_sets.PieceSet] = list(piece_sets.load(arguments.packages, held_out=True).values())
    for group in (*SLANTS, "fields"):
        counts: Counter[str] = Counter()
        for seed in range(SEED, SEED + PICTURES):
            random = Random(f"{group} {seed}")
            if group == "fields":
                scene: Scene = field(random, (12, 6), 0.03)
                cell: float = scene.picture.shape[1] / 8
                frame: str = ",".join(str(round(cell * count)) for count in (1, 1, 6, 12))
                counts[
                    outcome(arguments.program, scene.picture, scene.rows, ["--rules", "puyo", "--frame", frame])
                ] += 1
            else:
                side: int = random.choice([4, 5, 6, 8, 8])
                scene = board(random, random.choice(sets), (side, side), 0.3, group == "scans")
                counts[
                    outcome(arguments.program, on_page(random, scene, SLANTS[group]), scene.rows, ["--rules", "melee"])
                ] += 1
        print(group, dict(sorted(counts.items())), flush=True)


if __name__ == "__main__":
    main()
