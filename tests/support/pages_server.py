"""An HTTP server that emulates GitHub Pages.

It has a path prefix per site, case-sensitive paths, trailing-slash redirects, each site's own 404 page,
`max-age=600` with ETags, and gzip.
"""

import gzip
import hashlib
import mimetypes
import time
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

PATH_PREFIX = "/stepdice/"
PUBLISHED_URL = f"https://group.example{PATH_PREFIX}"

_COMPRESSIBLE_TYPES = ("text/", "javascript", "json", "xml", "wasm")
_CHUNK_BYTES = 16_384


class ResponseRecord(NamedTuple):
    path: str
    status: int
    size: int


class PagesServer(ThreadingHTTPServer):
    """Serves `sites`, a mapping from path prefix to directory, which a test may change while it runs.

    `bytes_per_second` limits the bandwidth of all connections together, and `latency` is in seconds. A test
    simulates a network failure by replacing `should_drop_connection`, and any other response by replacing
    `get_override`, which returns a status and headers, or None.
    """

    request_queue_size = 64

    def __init__(self, sites, *, bytes_per_second=None, latency=0.0):
        super().__init__(("127.0.0.1", 0), _PagesRequestHandler)
        self.sites = dict(sites)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + next(iter(self.sites))
        self.responses = []
        self.should_drop_connection = lambda path: False
        self.get_override = lambda path: None
        self.bytes_per_second, self.latency, self.bandwidth_lock = bytes_per_second, latency, Lock()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *exception_info):
        self.shutdown()
        self.server_close()


@lru_cache(maxsize=1024)
def _compress_body(body):
    return gzip.compress(body, 6)


def _resolve_case_sensitive(directory: Path, path: str):
    for name in filter(None, path.split("/")):
        if not directory.is_dir() or name not in {file.name for file in directory.iterdir()}:
            return None
        directory /= name
    return directory


class _PagesRequestHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        if self.server.should_drop_connection(path):
            self.close_connection = True
            return None
        if override := self.server.get_override(path):
            return self.send_body(override[0], b"", override[1])
        prefix = next((prefix for prefix in self.server.sites if f"{path}/".startswith(prefix)), None)
        if prefix is None:
            return self.send_body(404, b"No site has this path prefix.")
        directory = self.server.sites[prefix]
        file = _resolve_case_sensitive(directory, path[len(prefix) :])
        if file and file.is_dir():
            if not path.endswith("/"):
                return self.send_body(301, b"", {"Location": f"{urlsplit(self.path).path}/"})
            file = _resolve_case_sensitive(file, "index.html")
        if not file:
            return self.send_body(404, (directory / "404.html").read_bytes(), {"Content-Type": "text/html"})
        body = file.read_bytes()
        if file.name == "sitemap.xml":
            # One build is served on many ports, and instant navigation follows only URLs in the sitemap.
            body = body.replace(PUBLISHED_URL.encode(), (self.server.origin + prefix).encode())
        content_type = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
        etag = f'"{hashlib.sha1(body).hexdigest()}"'
        headers = {"Content-Type": content_type, "Cache-Control": "max-age=600", "ETag": etag}
        if self.headers["If-None-Match"] == etag:
            return self.send_body(304, b"", headers)
        if "gzip" in self.headers.get("Accept-Encoding", "") and any(
            marker in content_type for marker in _COMPRESSIBLE_TYPES
        ):
            return self.send_body(200, _compress_body(body), headers | {"Content-Encoding": "gzip"})
        return self.send_body(200, body, headers)

    def send_body(self, status, body, headers=None):
        self.server.responses.append(ResponseRecord(urlsplit(self.path).path, status, len(body)))
        time.sleep(self.server.latency)
        self.send_response(status)
        for name, value in {**(headers or {}), "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        for start in range(0, len(body), _CHUNK_BYTES):
            chunk = body[start : start + _CHUNK_BYTES]
            if self.server.bytes_per_second:
                with self.server.bandwidth_lock:
                    time.sleep(len(chunk) / self.server.bytes_per_second)
            self.wfile.write(chunk)

    def log_message(self, *arguments):
        pass
