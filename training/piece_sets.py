"""Loads the openly licensed piece sets in Debian's packages. docs/pictures.md lists their licences."""

import io
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from drawing import Pixels

PACKAGES: list[str] = [
    "pychess",
    "eboard",
    "scid-data",
    "xboard",
    "gnome-chess",
    "texlive-games",
    "fonts-freefont-ttf",
    "fonts-noto-core",
    "fonts-symbola",
    "fonts-dejavu-core",
]
LETTERS: str = "KQRBNPkqrbnp"
NAMES: dict[str, str] = dict(zip("kqrbnp", ["King", "Queen", "Rook", "Bishop", "Knight", "Pawn"]))
SIDE: int = 96
# Never trained on, so that they can judge the model.
HELD_OUT: set[str] = {
    "pychess/kosal",
    "pychess/pirat",
    "font/condal",
    "eboard/Cmf",
    "eboard/Traveler",
    "eboard/Vision",
    "font/NotoSansSymbols2-Regular",
}

PieceSet = dict[str, Pixels]  # A letter's picture, as RGBA from 0 to 1, not premultiplied.


def unpack(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "usr").exists():
        subprocess.run(["apt-get", "download", *PACKAGES], cwd=folder, check=True)
        for package in sorted(folder.glob("*.deb")):
            subprocess.run(["dpkg", "--extract", package, folder], check=True)


def rgba(source: Path | io.BytesIO) -> Pixels:
    return np.asarray(Image.open(source).convert("RGBA"), np.float32) / 255


def svg(data: bytes) -> Pixels:
    command: list[str] = ["rsvg-convert", "--keep-aspect-ratio", "--height", "160"]
    return rgba(io.BytesIO(subprocess.run(command, input=data, capture_output=True, check=True).stdout))


def full_name(letter: str) -> str:
    return ("White" if letter.isupper() else "Black") + NAMES[letter.lower()]


def glyph(path: Path, characters: str, letter: str) -> Pixels:
    """A font has only ink, so whatever the ink encloses is filled with white."""
    page = Image.new("L", (280, 280))
    ImageDraw.Draw(page).text(
        (140, 140), characters[LETTERS.index(letter)], 255, ImageFont.truetype(str(path), 160), "mm"
    )
    ink = np.asarray(page)
    closed = cv2.morphologyEx((ink > 100).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    cv2.floodFill(closed, None, (0, 0), 2)
    return np.dstack([255 - ink] * 3 + [(closed != 2) * 255]).astype(np.float32) / 255


def from_strip(path: Path, letter: str) -> Pixels:
    return np.hsplit(rgba(path), 12)["PNBRQKpnbrqk".index(letter)]


def from_sheet(path: Path, letter: str) -> Pixels:
    """These sheets have a background colour in place of transparency."""
    sheet: Pixels = rgba(path)
    sheet[..., 3] = np.abs(sheet[..., :3] - sheet[0, 0, :3]).max(axis=2) > 0.004
    return np.hsplit(np.vsplit(sheet, 2)[letter.islower()], 7)["rnbqkp".index(letter.lower())]


def loaders(root: Path) -> Iterator[tuple[str, Callable[[str], Pixels]]]:
    share: Path = root / "usr/share"

    def file(pattern: str, letter: str) -> Pixels:
        short: str = ("w" if letter.isupper() else "b") + letter.lower()
        return svg((share / pattern.format(short=short, full=full_name(letter))).read_bytes())

    def resource(style: str, letter: str) -> Pixels:
        name: str = f"/org/gnome/Chess/pieces/{style}/{full_name(letter)[0].lower()}{full_name(letter)[1:]}.svg"
        return svg(subprocess.check_output(["gresource", "extract", root / "usr/games/gnome-chess", name]))

    for name in (
        "alpha cburnett chessicons chessmonk freestaunton kilfiger kosal leipzig magnetic maya merida "
        "merida_new pirat regular"
    ).split():
        yield f"pychess/{name}", partial(file, f"pychess/pieces/{name}/{{short}}.svg")
    for name in ("fancy", "simple"):
        yield f"gnome-chess/{name}", partial(resource, name)
    yield "xboard/default", partial(file, "games/xboard/themes/default/{full}.svg")
    for path in sorted(share.glob("scid/img/pieces/*/*_100.png")):
        yield f"scid/{path.parent.name}", partial(from_strip, path)
    for name in (
        "Alpha Berlin Book Chap ChessBase Cmf Diagram Dominical72 Dyche1 Dyche2 Jumbo Kingdom Leipzig "
        "OldClassicDark Slics Staunton Traveler Usual Vision WCN Yahoo classic plastic"
    ).split():
        yield f"eboard/{name}", partial(from_sheet, share / f"games/eboard/{name}.png")
    for name in "adventurer cases condal kingdom leipzig lucena mark maroquin merida motif usual".split():
        yield f"font/{name}", partial(glyph, share / f"pychess/pieces/ttf/{name}.ttf", "kqrbnplwtvmo")
    for name in ("SkakNew-Diagram", "AlphaDia"):
        yield f"font/{name}", partial(glyph, next(share.rglob(f"{name}.otf")), "KQRBNPkqrbnp")
    for name in ("FreeSerif", "NotoSansSymbols2-Regular", "Symbola_hint", "DejaVuSans"):
        yield f"font/{name}", partial(glyph, next(share.rglob(f"{name}.ttf")), "♔♕♖♗♘♙♚♛♜♝♞♟")


def normalized(pictures: PieceSet) -> PieceSet:
    """Stands the pieces on one line in squares of SIDE pixels, which the largest just fills."""
    cropped: PieceSet = {}
    for letter, picture in pictures.items():
        x, y, width, height = cv2.boundingRect((picture[..., 3] > 0.3).astype(np.uint8))
        cropped[letter] = picture[y:y + height, x:x + width]
    scale: float = (SIDE - 2) / max(max(picture.shape[:2]) for picture in cropped.values())
    squares: PieceSet = {}
    for letter, picture in cropped.items():
        small = Image.fromarray((picture * 255).astype(np.uint8)).resize(
            (round(picture.shape[1] * scale), round(picture.shape[0] * scale)), Image.Resampling.LANCZOS
        )
        square = Image.new("RGBA", (SIDE, SIDE))
        square.paste(small, ((SIDE - small.width) // 2, SIDE - 1 - small.height))
        squares[letter] = np.asarray(square, np.float32) / 255
    return squares


def load(root: Path, held_out: bool) -> dict[str, PieceSet]:
    unpack(root)
    return {
        name: normalized({letter: loader(letter) for letter in LETTERS})
        for name, loader in loaders(root)
        if (name in HELD_OUT) == held_out
    }
