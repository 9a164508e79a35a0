"""The build cache, in the user's cache directory or in $STEPDICE_CACHE.

A step that produces files is cached as a directory named for the hash of its inputs. Small values, of which a
build has thousands, are held in memory and persisted together as one file in such a directory.
"""

import hashlib
import os
import pickle
import shutil
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any

from platformdirs import user_cache_path

from stepdice_site.files import read_files

MAX_DIRECTORIES_PER_STEP = 24
MAX_VALUE_COUNT = 50_000

# Two generations: a value that no lookup requests during one generation is evicted.
_current_values: dict[Hashable, Any] = {}
_previous_values: dict[Hashable, Any] = {}


def hash_content(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def hash_inputs(*inputs: str | bytes) -> str:
    hashes = (hash_content(item.encode() if isinstance(item, str) else item) for item in inputs)
    return hash_content("".join(hashes).encode())


def hash_directory(directory: Path, pattern: str = "*") -> str:
    return hash_inputs(
        *(hash_inputs(name, content) for name, content in read_files(directory, pattern).items())
    )


def get_cached_directory(
    step: str, inputs: Iterable[str | bytes], populate: Callable[[Path], object]
) -> Path:
    """Return the directory for `inputs`, calling `populate` on a cache miss.

    The source file of `populate` is an input too. The directory is created atomically, so concurrent builds
    are safe.
    """
    step_directory = Path(os.environ.get("STEPDICE_CACHE") or user_cache_path("stepdice")).resolve() / step
    directory = step_directory / hash_inputs(Path(populate.__code__.co_filename).read_bytes(), *inputs)
    if directory.exists():
        os.utime(directory)
        return directory
    step_directory.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=step_directory.parent, prefix="unfinished-") as temporary_directory:
        staging_directory = Path(temporary_directory) / "result"
        staging_directory.mkdir()
        populate(staging_directory)
        try:
            staging_directory.rename(directory)
        except OSError:
            if not directory.exists():
                raise
    with suppress(FileNotFoundError):
        for stale_directory in sorted(step_directory.iterdir(), key=os.path.getmtime)[
            :-MAX_DIRECTORIES_PER_STEP
        ]:
            shutil.rmtree(stale_directory, ignore_errors=True)
    return directory


def get_cached_value[T](
    key: Hashable, compute: Callable[[], T], is_valid: Callable[[T], bool] | None = None
) -> T:
    """Return the value for `key`, calling `compute` on a cache miss. Callers must not mutate the value.

    `key` must cover every input of `compute`, apart from code and from what `is_valid` checks.
    """
    value: T | None = _current_values.get(key, _previous_values.get(key))
    if value is None or (is_valid and not is_valid(value)):
        value = compute()
    if len(_current_values) >= MAX_VALUE_COUNT:
        evict_unused_values()
    _current_values[key] = value
    return value


def evict_unused_values() -> None:
    """Start a new generation, dropping the values that were not requested since the previous call."""
    global _current_values, _previous_values
    _current_values, _previous_values = {}, _current_values


def load_values(file: Path) -> None:
    """Load the values that `save_values` wrote with this same code. An unreadable file is a cache miss."""
    with suppress(Exception):
        _current_values.update(pickle.loads(file.read_bytes()))


def save_values(file: Path) -> None:
    """Write the current generation atomically, so concurrent builds are safe."""
    with suppress(OSError):
        with NamedTemporaryFile(dir=file.parent, delete=False) as temporary_file:
            pickle.dump(_current_values, temporary_file)
        Path(temporary_file.name).replace(file)
