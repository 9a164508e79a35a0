"""The MkDocs event handlers that add offline support to a built site."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority

from stepdice_site.files import read_files
from stepdice_site.offline.disk_copy import DISK_COPY_ZIP_PATH, build_disk_copy_zip
from stepdice_site.offline.web_app import Release, build_web_app_files
from stepdice_site.paths import OUTPUT_MANIFEST_NAME


class OfflineHooks(BasePlugin):  # type: ignore[no-untyped-call, type-arg]  # it has no options
    """The base class of Stepdice's plugin, which sets `release` after it has built the assets."""

    release: Release
    is_dev_server = False

    def on_startup(self, *, command: str, **_: Any) -> None:
        self.is_dev_server = command == "serve"

    def on_post_page(self, output: str, /, **_: Any) -> str:
        return self.release.add_head_tags(output)

    def on_post_template(self, output: str, /, **_: Any) -> str:
        return self.release.add_head_tags(output)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site_directory = Path(config.site_dir)
        site_files = read_files(site_directory)
        new_files = build_web_app_files(site_files, config.site_name, is_dev_server=self.is_dev_server)
        if not self.is_dev_server:
            new_files[DISK_COPY_ZIP_PATH] = build_disk_copy_zip(site_files | new_files)
        # `stepdice build` replaces only listed files, so list those of `mkdocs build` and `gh-deploy` too.
        new_files[OUTPUT_MANIFEST_NAME] = "\n".join(site_files | new_files).encode()
        for path, content in new_files.items():
            (site_directory / path).write_bytes(content)
