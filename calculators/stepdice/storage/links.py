"""Share links: a save in a URL's fragment, which browsers send to no server."""

import base64
import re
import zlib

from stepdice.errors import InputError
from stepdice.schema.paths import JsonValue
from stepdice.storage.format import COPYING_FORMAT, Save, parse_save, serialize_save

# Chat programs turn a longer message into an attachment.
MAX_CHAT_LENGTH = 2000
MAX_DECOMPRESSED_SIZE = 1_000_000

_PAYLOAD = re.compile(r"#s=([\w-]*)", re.ASCII)
_TOO_LARGE_MESSAGE = f"This link is too large: the limit is {MAX_DECOMPRESSED_SIZE:,} characters unpacked."
_DAMAGED_MESSAGE = "This link is cut off or damaged. Ask for it again, or for the file."


def encode_fragment(kind: str, state: JsonValue) -> str:
    """Encode a state that has no id, such as a calculator's input. Every release can open it."""
    return encode_save_fragment(Save(COPYING_FORMAT, kind, (state,)))


def encode_save_fragment(save: Save) -> str:
    compressed = zlib.compress(serialize_save(save).encode())
    return "#s=" + base64.urlsafe_b64encode(compressed).decode().rstrip("=")


def is_share_link(url: str) -> bool:
    return "#s=" in url


def decode_link(url: str) -> Save:
    if len(url) > 2 * MAX_DECOMPRESSED_SIZE:
        raise InputError("", _TOO_LARGE_MESSAGE)
    # Mail programs wrap long links over several lines.
    match = _PAYLOAD.search("".join(url.split()))
    if not match:
        raise InputError("", "This is not a Stepdice link: it has no “#s=” in it.")
    decompressor = zlib.decompressobj()
    try:
        content = decompressor.decompress(
            base64.urlsafe_b64decode(match[1] + "=="), MAX_DECOMPRESSED_SIZE + 1
        )
    except ValueError, zlib.error:
        raise InputError("", _DAMAGED_MESSAGE) from None
    if len(content) > MAX_DECOMPRESSED_SIZE:
        raise InputError("", _TOO_LARGE_MESSAGE)
    if not decompressor.eof:
        raise InputError("", _DAMAGED_MESSAGE)
    save = parse_save(content.decode(errors="replace"))
    if len(save.items) != 1:
        raise InputError("", _DAMAGED_MESSAGE)
    return save
