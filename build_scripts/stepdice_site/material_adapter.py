"""Everything in Python that depends on the Material theme. The rest is in templates/ and styles/."""

import re
from html import escape
from pathlib import Path

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.theme import Theme
from mkdocs.utils.yaml import yaml_load

from stepdice_site.cache import get_cached_directory
from stepdice_site.files import list_files
from stepdice_site.paths import SITE_PACKAGE_DIRECTORY, SOURCE_ROOT

THEME_DISTRIBUTION_NAME = "mkdocs-material"

_TEMPLATES_DIRECTORY = SITE_PACKAGE_DIRECTORY / "templates"
# The theme's search engine, source maps and favicon, which no page requests.
_UNUSED_ASSET = re.compile(r"assets/(javascripts/(lunr|workers)/.*|.*\.map|images/favicon\.png)")

_environments: dict[str, jinja2.Environment] = {}


def _inherit_base_config(config: MkDocsConfig) -> None:
    """Fill in the theme settings and Markdown extensions that a group's mkdocs.yml omits."""
    with (
        (SOURCE_ROOT / "mkdocs.yml").open("rb") as base_file,
        Path(config.config_file_path).open("rb") as group_file,
    ):
        base_config, group_config = yaml_load(base_file), yaml_load(group_file)
    group_theme = group_config["theme"] if isinstance(group_config.get("theme"), dict) else {}
    config.theme.update({key: value for key, value in base_config["theme"].items() if key not in group_theme})
    for extension in base_config["markdown_extensions"]:
        name, options = (extension, {}) if isinstance(extension, str) else next(iter(extension.items()))
        config.markdown_extensions += [] if name in config.markdown_extensions else [name]
        config.mdx_configs.setdefault(name, options)


def _get_cached_environment(theme: Theme) -> jinja2.Environment:
    """Recompiling the theme's templates would be a tenth of each rebuild."""
    if (key := f"{theme.name} {theme.locale}") not in _environments:
        environment = _environments[key] = theme.get_env()
        # Jinja invalidates a template's bytecode when its source changes.
        bytecode_directory = get_cached_directory(
            "templates", [jinja2.__version__, *theme.dirs], lambda _: None
        )
        environment.bytecode_cache = jinja2.FileSystemBytecodeCache(str(bytecode_directory))
        # Otherwise MkDocs lists all 14,000 icons, only to exclude them as hidden files.
        names = [
            f"assets/{name}" for directory in theme.dirs for name in list_files(Path(directory, "assets"))
        ]
        environment.loader.list_templates = lambda: names  # type: ignore[method-assign, union-attr]
    return _environments[key]


def configure_theme(config: MkDocsConfig) -> None:
    _inherit_base_config(config)
    theme = config.theme
    # Template precedence: a group's custom_dir, then ours, then Material's.
    theme.dirs.insert(1 if theme.custom_dir else 0, str(_TEMPLATES_DIRECTORY))
    if not theme.custom_dir:
        environment = _get_cached_environment(theme)
        theme.get_env = lambda: environment  # type: ignore[method-assign]


def remove_unused_assets(files: Files) -> None:
    for file in [file for file in files if _UNUSED_ASSET.fullmatch(file.src_uri)]:
        files.remove(file)


def set_page_metadata(page: MkDocsPage, title: str, description: str, *, hides_outline: bool) -> None:
    # The theme's templates do not autoescape.
    page.meta.update(title=escape(title), description=escape(description))
    if hides_outline:
        page.meta["hide"] = [*page.meta.get("hide", ()), "toc"]


def disable_instant_navigation(html: str) -> str:
    """Remove the feature from the theme's inline configuration in a built page."""
    return html.replace('"navigation.instant"', '""')
