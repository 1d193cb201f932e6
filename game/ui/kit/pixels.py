"""A picture as the art cache keeps it. A whole scene unpacks in 4 ms, where its PNG takes 57."""

import io
import struct
from typing import Final

import lz4.block
import pygame
from pygame import Surface

SUFFIX = ".pixels"
_SIZE, _LENGTH = struct.Struct("<HH"), struct.Struct("<I")
_CHANNELS: Final = "BGRA"
"""Those of the window, which the fast blitters need."""
_BAND = 2**18
"""Bytes. LZ4 copies what it has unpacked, and fresh memory for a whole scene is slow to come by."""
_BEST_RATIO = 255


def decode_png(png: bytes) -> Surface:
    loaded = pygame.image.load(io.BytesIO(png))
    return pygame.image.frombytes(pygame.image.tobytes(loaded, _CHANNELS), loaded.size, _CHANNELS)


def pack(png: bytes) -> bytes:
    loaded = pygame.image.load(io.BytesIO(png))
    pixels, parts = pygame.image.tobytes(loaded, _CHANNELS), [_SIZE.pack(*loaded.size)]
    for start in range(0, len(pixels), _BAND):
        band: bytes = lz4.block.compress(pixels[start : start + _BAND], store_size=False)
        parts += _LENGTH.pack(len(band)), band
    return b"".join(parts)


def unpack(packed: bytes) -> Surface:
    """Raises ValueError if it is damaged."""
    try:
        (width, height), rest = _SIZE.unpack_from(packed), memoryview(packed)[_SIZE.size :]
        if (length := width * height * len(_CHANNELS)) > _BEST_RATIO * len(packed):
            raise ValueError("it is too short for its size")
        pixels = memoryview(bytearray(length))
        for start in range(0, length, _BAND):
            end = _LENGTH.size + _LENGTH.unpack_from(rest)[0]
            pixels[start : start + _BAND] = lz4.block.decompress(rest[_LENGTH.size : end], _BAND)
            rest = rest[end:]
    except (struct.error, lz4.block.LZ4BlockError) as error:
        raise ValueError(error) from None
    return pygame.image.frombuffer(pixels, (width, height), _CHANNELS)
