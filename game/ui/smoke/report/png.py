"""Saves pictures quickly. pygame's own PNG writer would take most of the run."""

import struct
import zlib
from pathlib import Path

import pygame

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = bytes((8, 2, 0, 0, 0))
_UNFILTERED = b"\0"


def save_png(surface: pygame.Surface, path: Path) -> None:
    pixels, pitch = pygame.image.tobytes(surface, "RGB"), 3 * surface.width
    rows = b"".join(_UNFILTERED + pixels[at : at + pitch] for at in range(0, len(pixels), pitch))
    chunks = (
        _chunk(b"IHDR", struct.pack(">II", *surface.size) + _EIGHT_BIT_RGB),
        _chunk(b"IDAT", zlib.compress(rows, zlib.Z_BEST_SPEED)),
        _chunk(b"IEND", b""),
    )
    path.write_bytes(_SIGNATURE + b"".join(chunks))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
