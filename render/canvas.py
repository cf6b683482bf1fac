"""Drawing on a palette image, which encodes several times faster than RGB."""

import io
import threading
from functools import cache, lru_cache
from importlib import resources

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
Point = tuple[float, float]

BLACK: Colour = (20, 20, 24)
WHITE: Colour = (255, 255, 255)
# In the order of `SIDE_NAMES`, each dark enough to carry white letters.
SIDE_COLOURS: tuple[Colour, ...] = (
    (190, 40, 35),
    (25, 85, 185),
    (20, 115, 60),
    (150, 110, 0),
    (115, 55, 165),
    (200, 85, 0),
    (0, 115, 125),
    (195, 55, 130),
)
_NO_FONT_HAS_THIS = "\U0010fffd"
# FreeType's font objects cannot be shared between threads.
_FONT_LOCK = threading.Lock()


@cache
def _font_file() -> bytes:
    return (resources.files("render") / "fonts" / "DejaVuSansCondensed-Bold.ttf").read_bytes()


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_font_file()), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _stencil(text: str, size: int, anchor: str, stroke: int) -> tuple[Image.Image, int, int]:
    """Text as a one-bit mask and its offset. Shaping letters costs far more than pasting them."""
    with _FONT_LOCK:
        font = _font(size)
        left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor, stroke_width=stroke))
        mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
        ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor, stroke_width=stroke)
    return mask.convert("1", dither=Image.Dither.NONE), left, top


def text_width(text: str, size: int) -> int:
    return _stencil(text, size, "mm", 0)[0].width


@lru_cache(maxsize=1024)
def _has_glyph(character: str) -> bool:
    # Right-to-left scripts need shaping, which not every build of Pillow has.
    if "\u0590" <= character <= "\u08ff":
        return False
    missing = _stencil(_NO_FONT_HAS_THIS, 20, "mm", 0)[0]
    return _stencil(character, 20, "mm", 0)[0].tobytes() != missing.tobytes()


def drawable(text: str) -> bool:
    """Whether the bundled font can write all of this. It covers Latin, Greek and Cyrillic."""
    return text.isascii() or all(map(_has_glyph, text))


class Canvas:
    """A picture of at most 256 flat colours. Draw shapes with `pen`, giving RGB tuples."""

    def __init__(self, width: int, height: int, background: Colour) -> None:
        self.image = Image.new("P", (width, height), background)
        self.pen = ImageDraw.Draw(self.image)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: Colour = BLACK,
        anchor: str = "mm",
        halo: Colour | None = None,
    ) -> None:
        """One line of text, outlined in `halo` where it lies over a busy ground."""
        layers = [(halo, max(size // 10, 2))] if halo else []
        for ink, stroke in (*layers, (colour, 0)):
            mask, left, top = _stencil(text, size, anchor, stroke)
            self.pen.bitmap((round(at[0]) + left, round(at[1]) + top), mask, ink)

    def png(self) -> bytes:
        encoded = io.BytesIO()
        self.image.save(encoded, "PNG", compress_level=1, bits=8)
        return encoded.getvalue()
