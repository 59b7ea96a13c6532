"""Draws fields of blocks in made-up skins: blobs with eyes, tiles with symbols, and grey garbage."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from drawing import Color, Pixels, Scene, any_color, clutter, damaged, filled, hsv, noise, paint, write

SIZE: int = 48
HUES: dict[str, float] = {"R": 0.99, "Y": 0.125, "G": 0.31, "B": 0.6, "P": 0.78}


@dataclass
class Skin:
    squareness: float  # The exponent of a superellipse.
    radius: float
    outline: float
    shading: float
    lights: int
    face: str
    joins: bool


def draw_eyes(body: Pixels, random: Random, color: Color, garbage: bool) -> None:
    """Round, narrowed or half shut, level or tilted, and looking any way."""
    shade: float = random.uniform(0.1, 0.6)
    ink: Color = (color[0] * shade, color[1] * shade, color[2] * shade)
    white: Color = hsv(0, 0, random.choice([1, random.uniform(0.6, 1), 0.15 if garbage else 1]))
    eye: tuple[int, int] = (int(SIZE * random.uniform(0.07, 0.22)), int(SIZE * random.uniform(0.06, 0.22)))
    apart, level, lean = (
        random.uniform(0.12, 0.22),
        random.uniform(0.38, 0.62),
        random.choice([0, random.uniform(-0.1, 0.1)]),
    )
    tilt, pupil, shift = random.uniform(-50, 50), random.uniform(0.3, 0.7), random.uniform(-0.06, 0.06)
    start, end = random.choice([(0, 360), (0, 360), (0, 180), (180, 360), (-20, 200)])
    brow: int = random.choice([0, 0, random.randint(2, 7)])
    gaze: tuple[int, int] = (random.randint(-1, 4), random.randint(-3, 3))
    for side in (-1, 1):
        x, y = int(SIZE * (0.5 + side * apart + shift)), int(SIZE * (level + side * lean))
        if brow:
            cv2.ellipse(body, (x, y - brow // 2), eye, side * tilt, 0, 360, ink, brow)
        cv2.ellipse(body, (x, y), eye, side * tilt, start, end, white, -1)
        cv2.ellipse(body, (x, y), eye, side * tilt, start, end, ink, 1 + garbage * random.randrange(3))
        pupils: tuple[int, int] = (int(eye[0] * pupil), int(eye[1] * pupil))
        cv2.ellipse(body, (x - side * gaze[0], y + gaze[1]), pupils, side * tilt, start, end, ink, -1)
    if garbage and random.random() < 0.5:
        cv2.ellipse(
            body,
            (SIZE // 2, int(SIZE * (level + 0.2))),
            (random.randint(4, 12), random.randint(1, 4)),
            0,
            0,
            360,
            ink,
            -1,
        )


def sprite(random: Random, skin: Skin, color: Color, garbage: bool) -> Pixels:
    y, x = np.mgrid[:SIZE, :SIZE].astype(np.float32) / SIZE - 0.5
    radius: float = skin.radius * (random.uniform(0.85, 1) if garbage else 1)
    distance: Pixels = (
        np.abs(x / radius) ** skin.squareness
        + np.abs((y - random.uniform(0, 0.04)) / (radius * random.uniform(0.85, 1))) ** skin.squareness
    ) ** (1 / skin.squareness)
    body: Pixels = (
        filled(SIZE, SIZE, color)
        * (1 - skin.shading * np.minimum(distance, 1) ** 2 - skin.shading * random.uniform(-0.6, 0.8) * y)[..., None]
    )
    paint(
        body,
        hsv(0, 0, 0.05),
        np.clip((distance - 1 + skin.outline) * 14, 0, 1) * (skin.outline > 0) * random.uniform(0.4, 1),
    )
    # A highlight, and light that comes through from below.
    for level in (-0.27, 0.3)[: skin.lights]:
        glow: Pixels = (x - random.uniform(-0.2, 0.1)) ** 2 / random.uniform(0.02, 0.12) + (
            y - level
        ) ** 2 / random.uniform(0.004, 0.03)
        paint(body, (1, 1, 1), random.uniform(0.3, 0.95) * np.exp(-glow))
    if skin.face == "eyes":
        draw_eyes(body, random, color, garbage)
    elif skin.face == "symbol":
        write(
            body,
            random,
            random.choice("RGBYPOXA+*#o^"),
            (SIZE * 0.33, SIZE * 0.68),
            SIZE * random.uniform(0.3, 0.45),
            hsv(0, 0, random.choice([0.1, 1])),
        )
    opacity: Pixels = np.clip((1 - distance) * 16, 0, 1) * (random.uniform(0.75, 1) if garbage else 1)
    return np.dstack([body, opacity]).astype(np.float32)


def backdrop(random: Random, height: int, width: int) -> Pixels:
    """Plain, ruled or tiled, or a dimmed picture as behind a character's field."""
    bright: bool = random.random() < 0.25
    base: Color = (
        hsv(random.random(), random.uniform(0, 0.25), random.uniform(0.85, 1))
        if bright
        else hsv(random.random(), random.random() * 1.2, random.uniform(0, 0.5))
    )
    picture: Pixels = filled(height, width, base)
    if random.random() < 0.6:
        art: Pixels = picture + 0.2 * noise(random, height, width, 60, 60, 3)
        clutter(art, random, SIZE, 40)
        picture += (art - picture) * random.uniform(0.05, 0.15 if bright else 0.35)
    if random.random() < 0.4:
        picture *= 1 + random.uniform(0, 0.04 if bright else 0.2) * noise(random, height, width, 4, 4)
    if random.random() < 0.5:
        shade, step, start = (
            random.uniform(0.3, 1.3),
            random.choice([SIZE, SIZE, SIZE // 2, 2 * SIZE]),
            random.choice([0, 0, random.randrange(SIZE)]),
        )
        for offset in range(random.randint(1, 5 - 3 * bright)):
            picture[start + offset:: step] *= shade
            picture[:, start + offset:: step] *= shade
    return picture


def field(random: Random, shape: tuple[int, int], hue_spread: float) -> Scene:
    height, width = shape
    letters: str = "".join(HUES) + "#" * random.choice([0, 1, 3, 6])
    tops: list[int] = [random.randint(0, height - 1) for _ in range(width)]
    rows: list[str] = [
        "".join(random.choice(letters) if row >= tops[column] else "." for column in range(width))
        for row in range(height)
    ]
    skin = Skin(
        random.choice([2, 2, 2.4, 3, 8, 30]),
        random.uniform(0.42, 0.52),
        random.choice([0, 0.06, 0.12, 0.2]),
        random.uniform(0, 0.5),
        random.randrange(3),
        random.choice(["eyes"] * 4 + ["symbol", "none"]),
        random.random() < 0.6,
    )
    colors: dict[str, Color] = {
        letter: hsv(hue + random.uniform(-hue_spread, hue_spread), random.uniform(0.5, 1), random.uniform(0.62, 1))
        for letter, hue in HUES.items()
    }
    colors["#"] = hsv(random.random(), random.uniform(0, 0.22), random.uniform(0.45, 0.92))
    sprites: dict[str, Pixels] = {
        letter: sprite(random, skin, color, letter == "#") for letter, color in colors.items()
    }

    picture: Pixels = filled((height + 2) * SIZE, (width + 2) * SIZE, any_color(random))
    inside: Pixels = picture[SIZE:-SIZE, SIZE:-SIZE]
    inside[:] = backdrop(random, height * SIZE, width * SIZE)
    neck: int = int(SIZE * random.uniform(0.25, 0.8))
    for row, column in np.ndindex(height, width):
        letter: str = rows[row][column]
        center: tuple[int, int] = (column * SIZE + SIZE // 2, row * SIZE + SIZE // 2)
        for down, right in ((0, 1), (1, 0)):
            if (
                skin.joins
                and letter in HUES
                and row + down < height
                and column + right < width
                and rows[row + down][column + right] == letter
            ):
                cv2.line(
                    inside,
                    center,
                    (center[0] + right * SIZE, center[1] + down * SIZE),
                    [part * (1 - skin.shading / 2) for part in colors[letter]],
                    neck,
                )
        if letter != ".":
            paint(
                inside[row * SIZE:(row + 1) * SIZE, column * SIZE:(column + 1) * SIZE],
                sprites[letter][..., :3],
                sprites[letter][..., 3],
            )
        elif row == 0 and random.random() < 0.4:
            # The cross that marks where a game is lost.
            reach, thickness = int(SIZE * random.uniform(0.2, 0.34)), random.randint(4, 11)
            for color, extra in (
                (hsv(0, random.random(), random.random()), random.choice([0, 4])),
                (hsv(random.gauss(0, 0.02), 0.9, random.uniform(0.6, 1)), 0),
            ):
                for lean in (-1, 1):
                    cv2.line(
                        inside,
                        (center[0] - reach, center[1] - lean * reach),
                        (center[0] + reach, center[1] + lean * reach),
                        color,
                        thickness + extra,
                    )
    return Scene(damaged(picture, random, SIZE), rows)
