"""Reads and writes uncompressed zip archives in memory."""

import io
from collections.abc import Mapping
from zipfile import ZipFile, ZipInfo


def build_zip(files: Mapping[str, bytes]) -> bytes:
    """Return a reproducible archive of `files`, so that a browser's cached copy stays valid across builds."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def read_zip(content: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
