"""Converts the built site into a copy that works from file:// URLs.

There, a directory's URL does not resolve to its index.html, and a page can load scripts but cannot fetch().
"""

import gzip
import io
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from html import escape, unescape
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from stepdice_site.assets import RUNTIME_PREFIX, SCRIPT_PATH
from stepdice_site.cache import get_cached_directory
from stepdice_site.material_adapter import disable_instant_navigation
from stepdice_site.offline.web_app import MANIFEST_PATH, SERVICE_WORKER_PATH, is_needed_offline

DISK_COPY_ZIP_PATH = "stepdice-offline.zip"

_SERVER_ONLY_PATHS = {DISK_COPY_ZIP_PATH, MANIFEST_PATH, SERVICE_WORKER_PATH, "404.html"}
_RULE_INDEPENDENT_ASSET = re.compile(rf"{RUNTIME_PREFIX}(interpreter|library|code|worker)-")
_DIRECTORY_LINK = re.compile(r'(?P<before_url><a\s[^>]*?\bhref=")(?P<url>(?:[^":?#]*/)?\.{0,2})(?=[?#"])')
_SERVER_ONLY_TAG = re.compile(r'<link rel="(?:manifest|preload)"[^>]*>')
_SCRIPT_TAG_START = re.compile(rf'<script(?=[^>]* src="[^"]*{re.escape(SCRIPT_PATH)})')
_CANONICAL_LINK = re.compile(r'<link rel="canonical" href="([^"]*)"')


def build_disk_copy(site_files: Mapping[str, bytes]) -> dict[str, bytes]:
    published_url = _find_published_url(site_files.get("index.html", b"").decode())
    disk_files = {}
    for path, content in site_files.items():
        if path.startswith(RUNTIME_PREFIX):
            disk_files[f"{path}.js"] = _wrap_asset_in_script(path, content)
        elif is_needed_offline(path) and path not in _SERVER_ONLY_PATHS:
            is_page = path.endswith(".html")
            disk_files[path] = _convert_page(content.decode(), published_url).encode() if is_page else content
    return disk_files


def build_disk_copy_zip(site_files: Mapping[str, bytes]) -> bytes:
    """Most of the archive is runtime assets that no rule edit changes, so that prefix of it is cached."""
    stable_files = {
        path: site_files[path] for path in sorted(site_files) if _RULE_INDEPENDENT_ASSET.match(path)
    }
    other_files = {path: content for path, content in site_files.items() if path not in stable_files}
    stable_archive = _cache_bytes(
        "zip", stable_files, lambda: _append_to_zip(b"", build_disk_copy(stable_files), compression_level=6)
    )
    return _append_to_zip(stable_archive, build_disk_copy(other_files), compression_level=1)


def _cache_bytes(step: str, asset_paths: Iterable[str], build_content: Callable[[], bytes]) -> bytes:
    """`asset_paths` include content hashes, so they suffice as the cache key."""
    directory = get_cached_directory(
        step, asset_paths, lambda output_directory: (output_directory / step).write_bytes(build_content())
    )
    return (directory / step).read_bytes()


def _append_to_zip(archive_content: bytes, files: Mapping[str, bytes], compression_level: int) -> bytes:
    buffer = io.BytesIO(archive_content)
    with ZipFile(buffer, "a") as archive:
        for path, content in files.items():
            member = ZipInfo(f"{DISK_COPY_ZIP_PATH.removesuffix('.zip')}/{path}")
            member.external_attr = 0o100644 << 16  # a regular file, with mode 644
            archive.writestr(member, content, ZIP_DEFLATED, compression_level)
    return buffer.getvalue()


def _find_published_url(home_page_html: str) -> str:
    """Return the site's canonical URL, or "" if it has none or its host is local."""
    match = _CANONICAL_LINK.search(home_page_html)
    url = unescape(match[1]) if match else ""
    return "" if urlsplit(url).hostname in ("127.0.0.1", "0.0.0.0", "localhost") else url


def _convert_page(html: str, published_url: str) -> str:
    head, head_end_tag, body = html.partition("</head>")
    head = _SERVER_ONLY_TAG.sub("", head)
    head = _SCRIPT_TAG_START.sub(lambda match: f'{match[0]} data-published="{escape(published_url)}"', head)
    # On a file:// URL, the worker starts from a data: URL.
    head = head.replace("worker-src 'self'", "worker-src data:")
    body = _DIRECTORY_LINK.sub(_append_index_file, body)
    # On a file:// URL, the theme emits no page-load event while instant navigation is enabled.
    return head + head_end_tag + disable_instant_navigation(body)


def _append_index_file(link: re.Match[str]) -> str:
    return f"{link['before_url']}{link['url'].rstrip('/')}/index.html" if link["url"] else link[0]


def _wrap_asset_in_script(path: str, content: bytes) -> bytes:
    """Return a script that exposes the runtime asset at `path` as a data: URL."""
    media_type = b"text/javascript" if path.endswith(".js") else b"application/gzip"
    payload = content
    if path.endswith(".wasm"):
        payload = _cache_bytes("gzipped", [path], lambda: gzip.compress(content, 6, mtime=0))
    return b'document.currentScript.data="data:%b;base64,%b"' % (media_type, b64encode(payload))
