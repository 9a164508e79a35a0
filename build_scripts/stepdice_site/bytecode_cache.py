"""Caches the build's own bytecode when PYTHONDONTWRITEBYTECODE forbids writing it beside the sources."""

import sys

from stepdice_site.cache import get_cached_directory


def enable_bytecode_cache() -> None:
    """Redirect this process's bytecode to the build cache. Compiling it would be a third of each rebuild."""
    if sys.dont_write_bytecode:
        sys.pycache_prefix = str(get_cached_directory("bytecode", [sys.prefix], lambda _: None))
        sys.dont_write_bytecode = False
