"""Makes the built site an installable web app: tags in each page's head, a manifest and a service worker."""

import json
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from stepdice_site.assets import RUNTIME_PREFIX, SCRIPT_PATH, STYLESHEET_PATH
from stepdice_site.bundle.web import bundle_script
from stepdice_site.cache import hash_content

MANIFEST_PATH = "manifest.json"
SERVICE_WORKER_PATH = "service-worker.js"
ICON_SIZES = {f"assets/icon-{size}.png": size for size in (192, 512)}
THEME_COLOR = "#171b24"

# Blocks every cross-origin request. The theme needs inline scripts, so only escaping prevents HTML injection.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; script-src-attr 'none'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self' data:; "
    "worker-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
)

_DOTFILE_OR_SITEMAP = re.compile(r"(^|/)\.|^sitemap\.xml")
# A web host consumes, hides or rewrites these. One that does not download intact would fail the precache.
_HOST_CONFIG_FILES = {
    "CNAME",
    "_headers",
    "_redirects",
    "_routes.json",
    "_worker.js",
    "_config.yml",
    "netlify.toml",
    "vercel.json",
    "firebase.json",
    "staticwebapp.config.json",
    "web.config",
    "robots.txt",
}
_ASSET_ATTRIBUTE = re.compile(
    r'(?<=[ \n])(?:src|href)="(?P<root_url>[^"]*)'
    rf'(?P<path>{re.escape(SCRIPT_PATH)}|{re.escape(STYLESHEET_PATH)})(?=")'
)


def is_needed_offline(path: str) -> bool:
    return path not in _HOST_CONFIG_FILES and not _DOTFILE_OR_SITEMAP.search(path)


class Release:
    """Binds each page to the script, stylesheet and Python runtime that were built with it."""

    def __init__(self, assets: Mapping[str, Path]) -> None:
        self._asset_hashes = {
            path: hash_content(assets[path].read_bytes()) for path in (SCRIPT_PATH, STYLESHEET_PATH)
        }
        # A change to any runtime asset changes one of these two. host/offline/release.js builds the same id.
        self._id = " ".join(
            path
            for asset_name in ("application", "worker")
            for path in assets
            if path.startswith(f"{RUNTIME_PREFIX}{asset_name}-")
        )

    def add_head_tags(self, html: str) -> str:
        """Return `html` with the web app's tags, and with content hashes in its script and stylesheet URLs.

        A page that links to neither is returned unchanged.
        """
        head, head_end_tag, body = html.partition("</head>")
        first_match = _ASSET_ATTRIBUTE.search(head)
        if not first_match:
            return html
        root_url = first_match["root_url"]
        tags = (
            f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}">'
            f'<meta name="stepdice-release" content="{escape(self._id)}">'
            f'<link rel="manifest" href="{root_url}{MANIFEST_PATH}">'
            f'<link rel="apple-touch-icon" href="{root_url}{next(iter(ICON_SIZES))}">'
        )
        head = _ASSET_ATTRIBUTE.sub(lambda match: f"{match[0]}?v={self._asset_hashes[match['path']]}", head)
        return (
            head.replace('<meta charset="utf-8">', f'<meta charset="utf-8">{tags}', 1) + head_end_tag + body
        )


def build_web_app_files(
    site_files: Mapping[str, bytes], title: str, *, is_dev_server: bool
) -> dict[str, bytes]:
    """Return the icons, the manifest, and a service worker that lists them and `site_files` by hash."""
    manifest = {
        "name": title,
        "start_url": "./",
        "display": "standalone",
        "background_color": THEME_COLOR,
        "theme_color": THEME_COLOR,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png"} for path, size in ICON_SIZES.items()
        ],
    }
    app_files = {path: Path(__file__).with_name(Path(path).name).read_bytes() for path in ICON_SIZES}
    app_files[MANIFEST_PATH] = json.dumps(manifest).encode()
    file_hashes = {
        path: hash_content(content)
        for path, content in {**site_files, **app_files}.items()
        if is_needed_offline(path)
    }
    declaration = f"const RELEASE = {json.dumps({'files': file_hashes, 'isDevServer': is_dev_server})};"
    script = bundle_script("offline/service_worker/worker.js").read_bytes()
    return app_files | {SERVICE_WORKER_PATH: declaration.encode() + script}
