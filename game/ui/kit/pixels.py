"""A picture as the art cache keeps it. A whole scene unpacks in 4 ms, where its PNG takes 57."""

import io
import struct
from typing import Final

import lz4.block
import pygame
from pygame import Surface

SUFFIX = ".lz4"
_SIZE = struct.Struct("<HH")
_CHANNELS: Final = "BGRA"
"""Those of the window, which the fast blitters need."""


def decode_png(png: bytes) -> Surface:
    loaded = pygame.image.load(io.BytesIO(png))
    return pygame.image.frombytes(pygame.image.tobytes(loaded, _CHANNELS), loaded.size, _CHANNELS)


def pack(png: bytes) -> bytes:
    loaded = pygame.image.load(io.BytesIO(png))
    pixels: bytes = lz4.block.compress(pygame.image.tobytes(loaded, _CHANNELS), store_size=False)
    return _SIZE.pack(*loaded.size) + pixels


def unpack(packed: bytes) -> Surface:
    """Raises ValueError if it is damaged."""
    try:
        width, height = _SIZE.unpack_from(packed)
        body, length = memoryview(packed)[_SIZE.size :], width * height * len(_CHANNELS)
        pixels = lz4.block.decompress(body, length, return_bytearray=True)
    except (struct.error, lz4.block.LZ4BlockError, OverflowError) as error:
        raise ValueError(error) from None
    return pygame.image.frombuffer(pixels, (width, height), _CHANNELS)
