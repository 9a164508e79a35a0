"""Recursive directory listings, keyed by relative POSIX path."""

import fnmatch
from pathlib import Path


def list_files(directory: Path, pattern: str = "*") -> dict[str, Path]:
    """Return the files under `directory` whose names match `pattern`, sorted by relative path."""
    files: dict[str, Path] = {}
    for parent, _, names in directory.walk():
        relative_parent = parent.relative_to(directory)
        files |= {
            (relative_parent / name).as_posix(): parent / name for name in fnmatch.filter(names, pattern)
        }
    return {name: files[name] for name in sorted(files) if files[name].is_file()}


def read_files(directory: Path, pattern: str = "*") -> dict[str, bytes]:
    return {name: file.read_bytes() for name, file in list_files(directory, pattern).items()}
