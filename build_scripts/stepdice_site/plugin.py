"""The MkDocs plugin, which passes the generated pages, data files and assets to MkDocs."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import get_relative_url

from stepdice.rulebook.urls import resolve_site_urls
from stepdice_site import cache, material_adapter
from stepdice_site.assets import build_assets
from stepdice_site.diagnostics import Diagnostic, SourceError, SourceLocation, find_line_number
from stepdice_site.generation import generate_data_files, generate_pages
from stepdice_site.markdown_pages import (
    RuleSyntaxExtension,
    add_scroll_containers,
    get_url_path,
    parse_page_metadata,
    validate_page_encodings,
)
from stepdice_site.offline.plugin_hooks import OfflineHooks
from stepdice_site.offline.web_app import Release
from stepdice_site.pages.navigation import Navigation
from stepdice_site.pages.page import Page
from stepdice_site.paths import DOCS_DIRECTORY, PACKAGE_DIRECTORY, RULES_DIRECTORY, SITE_PACKAGE_DIRECTORY
from stepdice_site.project import get_house_directory
from stepdice_site.reference.search import build_search_index
from stepdice_site.validation.site import load_validated_site

_PUNCTUATION = re.compile(r"[^\w ]|_")


def _escape_markdown(text: str) -> str:
    return _PUNCTUATION.sub(lambda match: f"&#{ord(match[0])};", " ".join(text.split()))


def _format_outline_markdown(page: Page) -> str:
    """Return a generated page's headings, from which MkDocs builds the outline and validates anchors."""
    return "\n\n".join(f"## {_escape_markdown(title)} {{#{anchor}}}" for anchor, title in page.outline)


def _get_value_cache_file() -> Path:
    """There is one file for each working directory and each version of the code."""
    code_hashes = [
        cache.hash_directory(directory, "*.py") for directory in (PACKAGE_DIRECTORY, SITE_PACKAGE_DIRECTORY)
    ]
    library_versions = map(version, ("markdown-it-py", "pydantic", "pyyaml"))
    inputs = [*code_hashes, *library_versions, sys.version, str(Path.cwd())]
    return cache.get_cached_directory("values", inputs, lambda _: None) / "values.pickle"


class StepdicePlugin(OfflineHooks):  # type: ignore[no-untyped-call]
    def on_startup(self, *, command: str, **_: Any) -> None:
        super().on_startup(command=command)
        self.value_cache_file = _get_value_cache_file()
        cache.load_values(self.value_cache_file)

    def on_shutdown(self) -> None:
        # The code may have been edited while a server ran, so its values may not match the file's key.
        if not self.is_dev_server:
            cache.save_values(self.value_cache_file)

    def on_config(self, config: MkDocsConfig) -> None:
        cache.evict_unused_values()
        self.house_directory = get_house_directory(Path(config.config_file_path).parent)
        material_adapter.configure_theme(config)
        self.extension = RuleSyntaxExtension()
        config.markdown_extensions.append(self.extension)  # type: ignore[arg-type]  # instances work too
        self.diagnostics: list[Diagnostic] = []
        self.markdown_html: dict[str, str] = {}
        self.excluded_files: list[File] = []

    def on_serve(self, server: Any, /, **_: Any) -> None:
        # Imported here because the server's libraries are slow to load, and a build does not need them.
        from stepdice_site.dev_server import DevServerMiddleware

        DevServerMiddleware(server)
        for directory in filter(None, (RULES_DIRECTORY, self.house_directory)):
            server.watch(str(directory))

    def _load_markdown_pages(self, files: Files, config: MkDocsConfig) -> list[Page]:
        """Add the base docs that a group's site does not replace, and exclude those of hidden games."""
        for path in sorted(DOCS_DIRECTORY.rglob("*.*")):
            if (source_path := path.relative_to(DOCS_DIRECTORY).as_posix()) not in files.src_uris:
                files.append(
                    File(source_path, str(DOCS_DIRECTORY), config.site_dir, config.use_directory_urls)
                )
        pages = []
        for file in files.documentation_pages():
            if page := parse_page_metadata(self.site, file.src_uri, file.content_string):
                pages.append(page)
            else:
                file.inclusion = InclusionLevel.EXCLUDED
                self.excluded_files.append(file)
        return pages

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        try:
            validate_page_encodings(
                Path(file.abs_src_path) for file in files.documentation_pages() if file.abs_src_path
            )
            self.site = load_validated_site(self.house_directory)
            markdown_pages = self._load_markdown_pages(files, config)
        except SourceError as error:
            raise PluginError(f"The sources have mistakes:\n{error}") from None
        material_adapter.remove_unused_assets(files)
        # Bundling is mostly compression and subprocesses, so it runs concurrently with page generation.
        with ThreadPoolExecutor(1) as executor:
            assets_future = executor.submit(build_assets, self.site.compiled_rules)
            self.generated_pages = {page.path: page for page in generate_pages(self.site, markdown_pages)}
            texts = generate_data_files(self.site)
        if conflicts := [page.path for page in markdown_pages if page.path in self.generated_pages]:
            raise PluginError(f"Rename the written page at {conflicts[0]}: the rules make a page there.")
        self.pages = {page.path: page for page in markdown_pages} | self.generated_pages
        self.navigation = Navigation(self.site, list(self.pages.values()))
        texts |= {
            f"{path}index.md": _format_outline_markdown(page) for path, page in self.generated_pages.items()
        }
        for path, text in texts.items():
            files.append(File.generated(config, path, content=text))
        assets = assets_future.result()
        self.release = Release(assets)
        for path, asset_file in assets.items():
            files.append(File.generated(config, path, abs_src_path=str(asset_file)))

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, **_: Any) -> None:
        site_page = self.pages[get_url_path(page.file.src_uri)]
        is_generated = site_page.path in self.generated_pages
        hides_outline = site_page.is_wide or (is_generated and not site_page.outline)
        material_adapter.set_page_metadata(
            page, site_page.title, site_page.description, hides_outline=hides_outline
        )
        self.extension.start_page(self.site, is_generated=is_generated)

    def _finish_markdown_page(self, html: str, page: MkDocsPage) -> str:
        # A group cannot fix a base page that its house rules have invalidated.
        if not (self.house_directory and page.file.src_dir == str(DOCS_DIRECTORY)):
            for excerpt, message in self.extension.renderer.errors:
                line = find_line_number(page.file.content_string, excerpt)
                self.diagnostics.append(
                    Diagnostic(SourceLocation(str(page.file.abs_src_path), line), message)
                )
        for file in self.excluded_files:
            url = re.escape(get_relative_url(file.url, page.url))
            html = re.sub(rf'<a href="{url}(?:#[^"]*)?">(.*?)</a>', r"\1", html, flags=re.DOTALL)
        return add_scroll_containers(html)

    def on_page_content(self, html: str, /, *, page: MkDocsPage, **_: Any) -> str:
        path = get_url_path(page.file.src_uri)
        if path in self.generated_pages:
            html = self.generated_pages[path].html
        else:
            html = self.markdown_html[path] = self._finish_markdown_page(html, page)
        return resolve_site_urls(html, "../" * path.count("/") or "./")

    def on_env(self, environment: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.diagnostics:
            raise PluginError(f"The written pages have mistakes:\n{SourceError(self.diagnostics)}")
        # This is the first event after every Markdown page has been rendered.
        for path, text in build_search_index(self.site, self.pages, self.markdown_html).items():
            files.append(File.generated(config, path, content=text))
        environment.filters["resolve_urls"] = lambda html, base_url: resolve_site_urls(
            html, f"{base_url.rstrip('/')}/"
        )
        environment.filters["get_url_path"] = lambda page: get_url_path(page.file.src_uri) if page else "404/"
        environment.globals |= {"navigation": self.navigation, "games": self.site.visible_games}
