"""Draws chess boards as screens and books show them."""

from random import Random

import cv2
import numpy as np

from drawing import Color, Pixels, Scene, any_color, clutter, damaged, filled, hsv, noise, paint, write
from piece_sets import LETTERS, SIDE, PieceSet


def screen_squares(random: Random, dark: Pixels, size: int) -> Pixels:
    height, width = dark.shape
    hue: float = random.choice([random.random(), random.uniform(0.05, 0.13)])
    value: float = random.choice([random.uniform(0.8, 1), random.uniform(0.45, 1)])
    picture: Pixels = filled(height, width, hsv(hue + random.gauss(0, 0.05), random.uniform(-0.1, 0.4), value))
    paint(picture, hsv(hue, random.uniform(-0.1, 0.85), value * random.uniform(0.35, 0.88)), dark)
    if random.random() < 0.45:
        grains: list[float] = [random.uniform(1, 6), random.uniform(2, 60)]
        random.shuffle(grains)
        picture *= 1 + random.uniform(0.01, 0.08) * noise(random, height, width, grains[0], grains[1])
    if random.random() < 0.15:
        picture *= (
            1 + random.uniform(-0.25, 0.25) * (np.arange(height, dtype=np.float32) % size / size - 0.5)[:, None, None]
        )
    for _ in range(random.choice([0, 0, 2, 4])):
        x, y = random.randrange(width // size) * size, random.randrange(height // size) * size
        paint(
            picture[y:y + size, x:x + size],
            hsv(random.random(), 0.8, 0.95),
            np.full((size, size), random.uniform(0.2, 0.7), np.float32),
        )
    return picture


def printed_squares(random: Random, dark: Pixels, size: int) -> Pixels:
    height, width = dark.shape
    y, x = np.mgrid[:height, :width].astype(np.float32)
    pitch: float = size / random.uniform(4.5, 13)
    across: Pixels = np.cos((x + random.choice([1, 1, 1, -1]) * y) * (2 * np.pi / pitch))
    kind: float = random.random()
    if kind < 0.8:
        wave: Pixels = across if kind < 0.65 else np.cos(x * (8 / pitch)) * np.cos(y * (8 / pitch))
        wave = wave + random.uniform(0, 0.45) * noise(random, height, width, 2.5, 2.5)[..., 0]
        ink: Pixels = np.clip((wave - random.uniform(-0.1, 0.75)) * 2.5 + 0.5, 0, 1)
    else:
        ink = random.uniform(0.15, 0.5) + random.uniform(0, 0.15) * noise(random, height, width, 2, 2)[..., 0]
    picture: Pixels = filled(height, width, (1, 1, 1))
    paint(picture, (0, 0, 0), ink * dark)
    return picture


def recolored(random: Random, pieces: PieceSet, printed: bool) -> PieceSet:
    """Other apps draw the same shapes in other colours, and often give Black the white shapes, filled dark."""
    result: PieceSet = {}
    kind: float = random.random()
    outline: Color = hsv(random.random(), random.random() * 0.6, random.uniform(0, 0.35))
    light: Color = hsv(random.choice([random.random(), 0.12]), random.uniform(-0.2, 0.6), random.uniform(0.85, 1))
    dark: Color = hsv(random.random(), random.uniform(-0.5, 0.6), random.uniform(0.15, 0.42))
    flat: bool = random.random() < 0.3
    shading: Pixels = (
        1
        + random.choice([0, 0, random.uniform(-0.4, 0.4)])
        * np.linspace(-0.5, 0.5, SIDE, dtype=np.float32)[None, :, None]
    )
    for letter in LETTERS:
        source: Pixels = pieces[letter.upper() if kind < 0.3 and not printed else letter].copy()
        gray: Pixels = source[..., :3].mean(axis=2, keepdims=True)
        if printed:
            source[..., :3] = np.clip((gray - 0.5) * 1.6 + 0.55, 0, 1)
        elif kind < 0.3:
            fill: Pixels = np.array(light if letter.isupper() else dark, np.float32)
            if flat:
                gray = np.maximum(
                    gray, cv2.erode(source[..., 3], np.ones((7, 7), np.uint8), borderValue=0)[..., None] * 0.85
                )
            source[..., :3] = (np.array(outline, np.float32) * 0.6 * (1 - gray) + fill * gray) * shading
        elif kind < 0.5:
            low: Color = outline if letter.isupper() else dark
            source[..., :3] = (np.array(low, np.float32) * (1 - gray) + np.array(light, np.float32) * gray) * shading
        result[letter] = source
    return result


def place_pieces(picture: Pixels, random: Random, pieces: PieceSet, rows: list[str], size: int, printed: bool) -> None:
    scale: float = random.uniform(0.68, 0.98)
    stretch: float = random.uniform(0.85, 1.12)
    lift: float = random.uniform(-0.02, 0.07)
    halo: int = random.choice([0, 3, 3, 5, 7]) * size // 48 if printed or random.random() < 0.1 else 0
    shadow: float = 0 if printed else random.choice([0, 0, random.uniform(0.2, 0.6)])
    y, x = np.mgrid[:size, :size].astype(np.float32) / size - 0.5 + 0.5 / size
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            if letter == ".":
                continue
            # Bending each piece stands in for the many sets that we do not have.
            tall: float = scale * random.uniform(0.95, 1.15 if letter in "Pp" else 1.04)
            bulge: Pixels = 1 + random.gauss(0, 0.06) * np.sin(y * random.uniform(4, 10) + random.uniform(0, 7))
            from_x: Pixels = x / (scale * stretch) * bulge * random.choice([1, 1, -1])
            from_y: Pixels = (y + lift) / tall + random.gauss(0, 0.02) * np.sin(y * 7 + random.uniform(0, 7))
            piece: Pixels = cv2.remap(
                pieces[letter], (from_x + 0.5) * SIDE - 0.5, (from_y + 0.5) * SIDE - 0.5, cv2.INTER_LINEAR
            )
            square: Pixels = picture[(row + 1) * size:(row + 2) * size, (column + 1) * size:(column + 2) * size]
            if halo:
                paint(
                    square,
                    (1, 1, 1),
                    cv2.dilate(piece[..., 3], cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (halo, halo))),
                )
            if shadow:
                paint(square, (0, 0, 0), shadow * cv2.blur(np.roll(piece[..., 3], (2, 1), (0, 1)), (5, 5)))
            paint(square, piece[..., :3], piece[..., 3])


def annotate(picture: Pixels, random: Random, size: int) -> None:
    """Arrows, and the dots and rings that show moves."""

    def center() -> tuple[int, int]:
        return (
            random.randrange(picture.shape[1] // size) * size + size // 2,
            random.randrange(picture.shape[0] // size) * size + size // 2,
        )

    layer: Pixels = np.zeros(picture.shape[:2], np.float32)
    start, end = center(), center()
    if start != end:
        cv2.arrowedLine(
            layer,
            start,
            end,
            1,
            int(size * random.uniform(0.05, 0.18)) + 1,
            tipLength=0.3 * size / float(np.hypot(*np.subtract(start, end))),
        )
    for _ in range(random.randrange(4)):
        cv2.circle(layer, center(), int(size * 0.14), 1, -1)
        cv2.circle(layer, center(), int(size * 0.46), 1, size // 14)
    paint(picture, hsv(random.random(), 0.9, random.uniform(0.2, 0.9)), layer * random.uniform(0.3, 0.85))


def worn(picture: Pixels, random: Random) -> Pixels:
    """Ink that spread or faded, on paper that may have aged."""
    height, width = picture.shape[:2]
    gray: Pixels = picture.mean(axis=2, keepdims=True)
    if random.random() < 0.5:
        gray = cv2.GaussianBlur(gray, (0, 0), random.uniform(0.4, 0.9))[..., None]
        gray = gray + random.uniform(0, 0.1) * noise(random, height, width, 2, 2)
        gray = np.clip((gray - random.uniform(0.38, 0.68)) * random.uniform(1.5, 6) + 0.5, 0, 1)
    if random.random() < 0.3:
        gray = gray + (1 - gray) * np.clip(
            random.uniform(0, 0.35) + random.uniform(0, 0.2) * noise(random, height, width, 1.7, 1.7), 0, 1
        )
    return gray * np.array(
        random.choice([(1, 1, 1), hsv(0.12, random.uniform(0, 0.25), random.uniform(0.75, 1))]), np.float32
    )


def board(random: Random, pieces: PieceSet, shape: tuple[int, int], crowding: float, printed: bool) -> Scene:
    size: int = random.randint(44, 66)
    rows: list[str] = [
        "".join(random.choice(LETTERS) if random.random() < crowding else "." for _ in range(shape[1]))
        for _ in range(shape[0])
    ]
    height, width = shape[0] * size, shape[1] * size
    y, x = np.mgrid[:height, :width] // size
    dark: Pixels = ((x + y + random.randrange(2)) % 2).astype(np.float32)
    picture: Pixels = filled(height + 2 * size, width + 2 * size, (1, 1, 1) if printed else any_color(random))
    clutter(picture, random, size, random.choice([0, 6]))
    inside: Pixels = picture[size:-size, size:-size]
    inside[:] = (printed_squares if printed else screen_squares)(random, dark, size)
    if random.random() < 0.15:
        color: Color = hsv(0, 0, random.choice([0, random.random()]))
        for offset in range(random.randint(1, 3)):
            inside[offset::size] = inside[:, offset::size] = color
    if printed or random.random() < 0.4:
        gap: int = random.randint(0, 4)
        cv2.rectangle(
            picture,
            (size - gap, size - gap),
            (size + width + gap, size + height + gap),
            (0, 0, 0),
            random.randint(1, 4),
        )
    if not printed and random.random() < 0.5:
        for _ in range(shape[0] * 2):
            corner: tuple[float, float] = (
                (random.randint(1, shape[1]) + random.choice([0.04, 0.8])) * size,
                (random.randint(1, shape[0]) + random.choice([0.26, 0.95])) * size,
            )
            write(
                picture,
                random,
                random.choice("abcdefgh12345678"),
                corner,
                size * random.uniform(0.12, 0.22),
                any_color(random),
            )
    place_pieces(picture, random, recolored(random, pieces, printed), rows, size, printed)
    if not printed and random.random() < 0.2:
        annotate(inside, random, size)
    return Scene(damaged(worn(picture, random) if printed else picture, random, size), rows)
