"""Counts packed into one integer (Kronecker substitution), so that one multiplication convolves them."""

import struct
from collections.abc import Sequence

WORD_BYTES = 8


def calculate_slot_width(max_count: int) -> int:
    """Return the width in bytes of a slot that holds any count up to `max_count`."""
    return (max_count.bit_length() + 7) // 8 if max_count >> 8 * WORD_BYTES else WORD_BYTES


def pack_counts(counts: Sequence[int], width: int) -> int:
    if width == WORD_BYTES:
        return int.from_bytes(struct.pack(f"<{len(counts)}Q", *counts), "little")
    return int.from_bytes(b"".join([count.to_bytes(width, "little") for count in counts]), "little")


def unpack_counts(packed: int, length: int, width: int) -> tuple[int, ...]:
    buffer = packed.to_bytes(length * width, "little")
    if width == WORD_BYTES:
        return struct.unpack(f"<{length}Q", buffer)
    offsets = range(0, len(buffer), width)
    return tuple([int.from_bytes(buffer[offset : offset + width], "little") for offset in offsets])
