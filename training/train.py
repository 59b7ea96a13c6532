#!/usr/bin/env python3
"""Makes core/vision/models/{pieces,blocks}.onnx from synthetic pictures. docs/pictures.md says how to run it."""

import argparse
from collections.abc import Callable
from multiprocessing import Pool
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import nn

import piece_sets
from boards import board
from drawing import NOT_A_CELL, TILE, Bytes, Scene, tiles_of
from fields import HUES, field

SEED: int = 1
BATCH: int = 256
MODELS: Path = Path(__file__).resolve().parent.parent / "core/vision/models"
# In the order of the networks' outputs, which core/vision relies on.
CLASSES: dict[str, str] = {"pieces": "." + NOT_A_CELL + piece_sets.LETTERS, "blocks": "." + NOT_A_CELL + "#O"}
SETS: list[piece_sets.PieceSet] = []  # Global, so that the worker processes inherit it.

Examples = tuple[torch.Tensor, torch.Tensor]


def any_board(random: Random) -> Scene:
    return board(random, random.choice(SETS), (4, 5), 0.78, random.random() < 0.4)


def any_field(random: Random) -> Scene:
    return field(random, (5, 5), 0.1)


SCENES: dict[str, Callable[[Random], Scene]] = {"pieces": any_board, "blocks": any_field}


def examples_in(model: str, seed: int) -> tuple[Bytes, list[int]]:
    random = Random(seed)
    tiles: list[tuple[Bytes, str]] = tiles_of(SCENES[model](random), random, 2)
    return np.stack([tile for tile, _ in tiles]), [
        CLASSES[model].index("O" if model == "blocks" and name in HUES else name) for _, name in tiles
    ]


def examples(model: str, seeds: range) -> Examples:
    with Pool() as pool:
        made: list[tuple[Bytes, list[int]]] = pool.starmap(examples_in, [(model, seed) for seed in seeds], 50)
    return torch.from_numpy(np.concatenate([tiles for tiles, _ in made])), torch.tensor(
        [label for _, labels in made for label in labels]
    )


def network(width: int, classes: int) -> nn.Module:
    layers: list[nn.Module] = []
    channels: int = 3
    for factor, stride in ((1, 1), (2, 2), (2, 1), (4, 2), (4, 1), (6, 2), (6, 1)):
        layers += [
            nn.Conv2d(channels, width * factor, 3, stride, 1, bias=False),
            nn.BatchNorm2d(width * factor),
            nn.ReLU(),
        ]
        channels = width * factor
    return nn.Sequential(
        *layers,
        nn.Flatten(),
        nn.Dropout(0.2),
        nn.Linear(channels * (TILE // 8) ** 2, 96),
        nn.ReLU(),
        nn.Linear(96, classes),
    )


def as_input(tiles: torch.Tensor) -> torch.Tensor:
    return tiles.permute(0, 3, 1, 2).float() / 255 - 0.5


def report(net: nn.Module, judged: Examples) -> None:
    net.eval()
    with torch.no_grad():
        certainty, guess = torch.cat([net(as_input(part)).softmax(1) for part in judged[0].split(BATCH)]).max(1)
    wrong, sure = guess != judged[1], certainty > 0.9
    print(
        f"wrong {wrong.float().mean():.2%}, doubtful {(~sure).float().mean():.2%},",
        f"sure and wrong {(wrong & sure).float().mean():.3%}",
        flush=True,
    )


def train(net: nn.Module, taught: Examples, judged: Examples, epochs: int) -> None:
    batches: int = len(taught[1]) // BATCH
    optimizer = torch.optim.AdamW(net.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=epochs * batches, pct_start=0.15)
    for _ in range(epochs):
        net.train()
        for chosen in torch.randperm(len(taught[1]))[: batches * BATCH].split(BATCH):
            tiles: torch.Tensor = taught[0][chosen]
            tiles = tiles.flip(2) if torch.rand(1) < 0.5 else tiles
            with torch.autocast("cpu", torch.bfloat16):
                loss = nn.functional.cross_entropy(net(as_input(tiles)), taught[1][chosen], label_smoothing=0.01)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
        report(net, judged)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=CLASSES)
    parser.add_argument("packages", type=Path, help="a folder to unpack Debian's piece sets into")
    arguments = parser.parse_args()
    model: str = arguments.model
    scenes, width, epochs = (40000, 16, 5) if model == "pieces" else (10000, 8, 4)
    cv2.setNumThreads(0)
    torch.manual_seed(SEED)

    parts: list[Examples] = []
    for held_out, seeds in ((False, range(SEED, SEED + scenes)), (True, range(SEED + scenes, SEED + scenes + 600))):
        SETS[:] = piece_sets.load(arguments.packages, held_out).values() if model == "pieces" else []
        parts.append(examples(model, seeds))
    net: nn.Module = network(width, len(CLASSES[model])).to(memory_format=torch.channels_last)
    train(net, parts[0], parts[1], epochs)
    torch.onnx.export(
        nn.Sequential(net, nn.Softmax(1)).eval(),
        (torch.zeros(1, 3, TILE, TILE),),
        str(MODELS / f"{model}.onnx"),
        input_names=["tiles"],
        dynamic_axes={"tiles": {0: "count"}},
        opset_version=11,
        dynamo=False,
    )


if __name__ == "__main__":
    main()
