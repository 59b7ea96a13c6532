"""What synthetic boards and fields share: colours, textures, damage, and cutting into tiles."""

import colorsys
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
import numpy.typing as npt

Pixels = npt.NDArray[np.float32]  # Rows, columns and channels, from 0 to 1.
Bytes = npt.NDArray[np.uint8]
Color = tuple[float, float, float]

TILE: int = 32  # As in core/vision/tiles.h.
NOT_A_CELL: str = "?"


@dataclass
class Scene:
    """A grid that fills its picture but for a margin of one cell."""

    picture: Bytes
    rows: list[str]


def hsv(hue: float, saturation: float, value: float) -> Color:
    return colorsys.hsv_to_rgb(hue % 1, min(max(saturation, 0), 1), min(max(value, 0), 1))


def any_color(random: Random) -> Color:
    return hsv(random.random(), random.random() ** 1.5, random.random())


def filled(height: int, width: int, color: Color) -> Pixels:
    return np.tile(np.array(color, np.float32), (height, width, 1))


def noise(random: Random, height: int, width: int, grain_y: float, grain_x: float, channels: int = 1) -> Pixels:
    """Smooth noise around 0, with features of about the grain's size in pixels."""
    shape: tuple[int, int, int] = (int(height / grain_y) + 2, int(width / grain_x) + 2, channels)
    coarse = np.random.default_rng(random.getrandbits(32)).standard_normal(shape, np.float32)
    return np.asarray(cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)).reshape(
        height, width, channels
    )


def paint(target: Pixels, color: Color | Pixels, opacity: Pixels) -> None:
    target += (np.asarray(color, np.float32) - target) * opacity.reshape(*target.shape[:2], 1)


def write(picture: Pixels, random: Random, text: str, place: tuple[float, float], height: float, color: Color) -> None:
    cv2.putText(
        picture,
        text,
        (int(place[0]), int(place[1])),
        random.choice([0, 2, 3]),
        height / 22,
        color,
        max(1, int(height / random.uniform(6, 14))),
    )


def clutter(picture: Pixels, random: Random, size: int, count: int) -> None:
    """Boxes, rings and words, as around a board on a screen or a page."""
    for _ in range(count):
        x, y = random.randrange(picture.shape[1]), random.randrange(picture.shape[0])
        reach: list[int] = [int(size * random.uniform(0.2, 2)) for _ in range(2)]
        kind: int = random.randrange(4)
        if kind == 0:
            cv2.rectangle(picture, (x, y), (x + reach[0], y + reach[1]), any_color(random), random.choice([-1, 1, 2]))
        elif kind == 1:
            cv2.ellipse(
                picture, (x, y), reach, random.uniform(0, 180), 0, 360, any_color(random), random.choice([-1, 2, 4])
            )
        else:
            words: str = "".join(random.choices("abcdefghKQRBN 12345678.", k=12))
            write(picture, random, words, (x - size, y), size * random.uniform(0.2, 0.7), any_color(random))


def damaged(picture: Pixels, random: Random, size: int) -> Bytes:
    """Uneven light, blur, low resolution, noise and JPEG. A cell is `size` pixels wide."""
    height, width = picture.shape[:2]
    if random.random() < 0.35:
        tint: Pixels = np.array([random.uniform(0.82, 1) for _ in range(3)], np.float32) * random.uniform(0.6, 1.05)
        picture = picture * tint * (1 + 0.07 * noise(random, height, width, 4 * size, 4 * size)) + random.uniform(
            0, 0.17
        )
    if random.random() < 0.35:
        picture = cv2.GaussianBlur(picture, (0, 0), size * random.uniform(0.005, 0.03))
    if random.random() < 0.3:
        picture = picture + random.uniform(0, 0.05) * noise(
            random, height, width, random.uniform(1, 3), random.uniform(1, 3)
        )
    result: Bytes = cv2.convertScaleAbs(np.maximum(picture, 0), alpha=255)
    if random.random() < 0.35:
        scale: float = random.uniform(12, 32) / size
        result = cv2.resize(
            result, None, fx=scale, fy=scale, interpolation=random.choice([cv2.INTER_AREA] * 3 + [cv2.INTER_LINEAR])
        )
    if random.random() < 0.4:
        result = cv2.imdecode(
            cv2.imencode(".jpg", result, [cv2.IMWRITE_JPEG_QUALITY, random.randint(30, 92)])[1], cv2.IMREAD_COLOR
        )
    return result


def tiles_of(scene: Scene, random: Random, misplaced: int) -> list[tuple[Bytes, str]]:
    """Each cell, cut a little off its place, and then some cuts that straddle cells."""
    rows, columns = len(scene.rows), len(scene.rows[0])
    side: int = 2 * TILE
    shrinks: bool = scene.picture.shape[1] > (columns + 2) * side
    picture = cv2.resize(
        scene.picture,
        ((columns + 2) * side, (rows + 2) * side),
        interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR,
    )

    def cut(row: float, column: float, scale: float) -> Bytes:
        turn = cv2.getRotationMatrix2D(((column + 1.5) * side, (row + 1.5) * side), random.gauss(0, 1.5), 1 / scale)
        turn[:, 2] -= ((column + 1) * side, (row + 1) * side)
        return cv2.resize(
            cv2.warpAffine(picture, turn, (side, side), borderMode=cv2.BORDER_REPLICATE),
            (TILE, TILE),
            interpolation=cv2.INTER_AREA,
        )

    tiles: list[tuple[Bytes, str]] = [
        (
            cut(row + random.gauss(0, 0.035), column + random.gauss(0, 0.035), random.uniform(0.94, 1.08)),
            scene.rows[row][column],
        )
        for row in range(rows)
        for column in range(columns)
    ]
    taken: list[tuple[int, int]] = [
        (row, column) for row in range(rows) for column in range(columns) if scene.rows[row][column] != "."
    ]
    for row, column in random.sample(taken, min(misplaced, len(taken))):
        offsets: list[float] = [random.choice([-1, 1]) * random.uniform(0.36, 0.5), random.uniform(-0.5, 0.5)]
        random.shuffle(offsets)
        tiles.append((cut(row + offsets[0], column + offsets[1], random.choice([1, 1, 1, 2])), NOT_A_CELL))
    return tiles
