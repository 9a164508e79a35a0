"""`stepdice new`: creates the initial files of a group's project."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import yaml

from stepdice_site.compiler.loader import load_sources
from stepdice_site.errors import BuildError
from stepdice_site.files import list_files
from stepdice_site.model.site import Site
from stepdice_site.paths import SITE_PACKAGE_DIRECTORY
from stepdice_site.project import CONFIG_FILE_NAME, HOUSE_RULES_DIRECTORY_NAME, get_config_file
from stepdice_site.schemas import NEW_GAME, build_source_schema

_REQUIREMENTS_FILE_NAME = "requirements.txt"
_REQUIREMENTS_COMMENT = "# For GitHub to install: stepdice @ git+https://..., or a wheel here."
_URL_PLACEHOLDER = "STEPDICE_ADDRESS_GOES_HERE"
# A new GitHub repository may already have these.
_OPTIONAL_FILES = ("README.md", ".gitignore")


def build_requirement(direct_url_json: str | None) -> tuple[str, Path | None]:
    """Return the requirement that installs this same Stepdice, and the local wheel that it needs, if any.

    `direct_url_json` is the text of pip's direct_url.json. The requirement is never a bare package name,
    since anyone could register that name.
    """
    direct_url = json.loads(direct_url_json or "{}")
    url = urlsplit(direct_url.get("url", ""))
    if url.scheme in ("https", "http", "ssh"):
        host = url.netloc.rpartition("@")[2]  # without credentials
        public_url = f"{'https' if url.scheme == 'ssh' else url.scheme}://{host}{url.path}"
        commit = direct_url.get("vcs_info", {}).get("commit_id")
        return f"stepdice @ git+{public_url}@{commit}" if commit else f"stepdice @ {public_url}", None
    wheel = Path(url2pathname(url.path))
    if wheel.suffix == ".whl" and wheel.is_file():
        return f"./{wheel.name}", wheel
    return f"./{_URL_PLACEHOLDER}", None


def _format_config(site_name: str) -> str:
    base_config = yaml.load(get_config_file(None).read_bytes(), yaml.BaseLoader)
    config = {
        "site_name": site_name,
        "theme": {"name": base_config["theme"]["name"]},
        "plugins": base_config["plugins"],
        "strict": True,
    }
    return yaml.safe_dump(config, allow_unicode=True, sort_keys=False)


def _build_editor_files() -> dict[str, str]:
    sources = load_sources(None)
    site = Site(sources.entries, sources.serialize_rules())
    schema_paths = {game: f"schemas/source-{game}.json" for game in (*site.entries, NEW_GAME)}
    globs = {game: [f"{HOUSE_RULES_DIRECTORY_NAME}/{game}/*.yaml"] for game in site.entries}
    globs[NEW_GAME] = [f"{HOUSE_RULES_DIRECTORY_NAME}/*/*.yaml", *(f"!{glob}" for (glob,) in globs.values())]
    settings = {"yaml.schemas": {f"./{path}": globs[game] for game, path in schema_paths.items()}}
    return {path: build_source_schema(site, game) for game, path in schema_paths.items()} | {
        ".vscode/settings.json": json.dumps(settings, indent=2) + "\n",
        ".vscode/extensions.json": json.dumps({"recommendations": ["redhat.vscode-yaml"]}) + "\n",
    }


def create_project(directory: Path) -> str:
    """Return the message for the user. Raise BuildError instead of overwriting a file."""
    name = " ".join(re.findall(r"[^\W_]+(?:['’][^\W_]+)?", directory.resolve().name)) or "Our table"
    site_name = name[0].upper() + name[1:]
    requirement, wheel = build_requirement(distribution("stepdice").read_text("direct_url.json"))
    texts = {
        path: file.read_text("utf-8")
        for path, file in list_files(SITE_PACKAGE_DIRECTORY / "group_project").items()
    }
    texts |= _build_editor_files() | {
        CONFIG_FILE_NAME: _format_config(site_name),
        "docs/index.md": texts["docs/index.md"].replace("$title", site_name),
        ".github/workflows/pages.yml": (SITE_PACKAGE_DIRECTORY / "group_workflow.yml").read_text("utf-8"),
        ".gitignore": "site/\n.venv/\n",
        _REQUIREMENTS_FILE_NAME: f"{_REQUIREMENTS_COMMENT}\n{requirement}\n",
    }
    contents = {
        path: text.encode()
        for path, text in texts.items()
        if not (path in _OPTIONAL_FILES and (directory / path).exists())
    }
    contents |= {wheel.name: wheel.read_bytes()} if wheel else {}
    if conflicts := sorted(path for path in contents if (directory / path).exists()):
        raise BuildError(f"{directory} already has {conflicts[0]}. Name a new or empty folder.")
    for path, content in contents.items():
        (directory / path).parent.mkdir(parents=True, exist_ok=True)
        (directory / path).write_bytes(content)
    message = f"Made {directory}. Run `stepdice serve` there."
    if _URL_PLACEHOLDER in requirement:
        message += f"\nBefore you publish, put Stepdice's git address in {_REQUIREMENTS_FILE_NAME}."
    return message
