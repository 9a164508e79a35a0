"""Runs an MkDocs build, and replaces the output directory without touching files that it did not write."""

import logging
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build as run_mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from stepdice_site.errors import BuildError
from stepdice_site.files import list_files, read_files
from stepdice_site.offline.disk_copy import build_disk_copy
from stepdice_site.paths import OUTPUT_MANIFEST_NAME
from stepdice_site.project import get_config_file


@contextmanager
def configure_mkdocs(log_level: int) -> Iterator[None]:
    """Set up MkDocs' logging, and convert its exceptions to BuildError."""
    os.environ["NO_MKDOCS_2_WARNING"] = "1"  # the warning does not apply, since the versions are pinned
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(log_level)
    try:
        yield
    except MkDocsException as error:
        raise BuildError(error.message.strip()) from None


def build_site(
    project_directory: Path | None,
    output_directory: Path,
    site_url: str | None = None,
    *,
    is_offline: bool = False,
) -> None:
    """A failed build leaves `output_directory` unchanged."""
    _read_output_manifest(output_directory)  # fail before the build if the directory is not ours
    with configure_mkdocs(logging.WARNING), TemporaryDirectory() as staging_directory:
        config = load_config(
            str(get_config_file(project_directory)),
            site_dir=staging_directory,
            site_url=site_url,
            strict=True,
        )
        config.plugins.on_startup(command="build", dirty=False)
        try:
            run_mkdocs_build(config)
        finally:
            config.plugins.on_shutdown()
        site_directory = Path(staging_directory)
        write_site(
            output_directory,
            build_disk_copy(read_files(site_directory)) if is_offline else list_files(site_directory),
        )


def _read_output_manifest(output_directory: Path) -> set[str]:
    """Return the paths that the previous build wrote. Raise BuildError for a directory with other content."""
    if (manifest := output_directory / OUTPUT_MANIFEST_NAME).exists():
        return set(manifest.read_text("utf-8").splitlines())
    if output_directory.exists() and any(
        not file.name.startswith(".") for file in output_directory.iterdir()
    ):
        raise BuildError(
            f"{output_directory} holds files that Stepdice did not build. "
            "Name a new or empty folder with --out."
        )
    return set()


def write_site(output_directory: Path, files: Mapping[str, bytes | Path]) -> None:
    """`files` maps each path in the site to its content, or to a file to move there."""
    previous_paths = _read_output_manifest(output_directory)
    output_directory.mkdir(parents=True, exist_ok=True)
    for stale_path in (previous_paths - files.keys()) & list_files(output_directory).keys():
        (output_directory / stale_path).unlink()
        with suppress(OSError):
            os.removedirs((output_directory / stale_path).parent)
    (output_directory / OUTPUT_MANIFEST_NAME).write_text("\n".join(files), "utf-8")
    for path, content in files.items():
        destination = output_directory / path
        destination.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.move(content, destination)
        else:
            destination.write_bytes(content)
