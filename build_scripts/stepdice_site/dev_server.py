"""`stepdice serve`: MkDocs' live-reload server, with an error page for failed rebuilds."""

import logging
import signal
import socket
import traceback
from collections.abc import Iterable
from logging.handlers import BufferingHandler
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.commands.serve import serve as run_mkdocs_server
from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer

from stepdice.ui.html import h
from stepdice_site.builder import configure_mkdocs
from stepdice_site.errors import BuildError
from stepdice_site.files import read_files
from stepdice_site.offline.disk_copy import DISK_COPY_ZIP_PATH, build_disk_copy_zip
from stepdice_site.project import get_config_file

_LOGGER = logging.getLogger("mkdocs")
_SERVER_LOGGER = logging.getLogger("mkdocs.livereload")
_ERROR_PAGE_HEAD = (
    '<!doctype html><html lang="en"><title>Not built</title>'
    '<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">'
)


def _render_error_page(error_text: str) -> str:
    return _ERROR_PAGE_HEAD + h(
        "body",
        h("h1", "The site cannot be built"),
        h("pre", error_text, style="white-space: pre-wrap"),
        h("p", "It comes back when you save the fix."),
        style="font: 18px/1.5 system-ui; margin: 1em; overflow-wrap: anywhere",
    )


class DevServerMiddleware:
    """Installs itself around the builder and the WSGI application of `server`."""

    def __init__(self, server: LiveReloadServer) -> None:
        self.server, self.build_site = server, server.builder
        self.error_text = ""
        _SERVER_LOGGER.addFilter(self.filter_server_log)
        server.builder = self.rebuild_site
        server.set_app(self.handle_request)
        # MkDocs polls for changes every 0.5 s, a third of the edit-to-reload time, and has no setting for it.
        server.observer._timeout = 0.1

    def filter_server_log(self, record: logging.LogRecord) -> bool:
        """Lower the server's records to INFO, and drop those of the error page's refreshes.

        MkDocs logs each response other than 200 as a warning, and a strict build fails on any warning that
        is logged while it runs.
        """
        record.levelno = min(record.levelno, logging.INFO)
        return not (self.error_text and record.getMessage().endswith("code 500"))

    def rebuild_site(self) -> None:
        """Record a failure instead of raising it, since MkDocs would then block every request."""
        log_buffer = BufferingHandler(capacity=10_000)
        log_buffer.setLevel(logging.WARNING)
        _LOGGER.addHandler(log_buffer)
        try:
            self.build_site()
            self.error_text = ""
        except (MkDocsException, BuildError) as error:
            if not log_buffer.buffer:
                _LOGGER.error(str(error))
            self.error_text = "\n".join(record.getMessage() for record in log_buffer.buffer)
        except Exception:
            self.error_text = traceback.format_exc()
            _LOGGER.error(self.error_text)
        finally:
            _LOGGER.removeHandler(log_buffer)

    def handle_request(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if self.error_text and not path.startswith("/livereload/"):
            start_response("500 Not built", [("Content-Type", "text/html; charset=utf-8"), ("Refresh", "1")])
            return [_render_error_page(self.error_text).encode()]
        # The archive is built on request, to keep rebuilds fast.
        if path == self.server.mount_path + DISK_COPY_ZIP_PATH:
            start_response("200 OK", [("Content-Type", "application/zip")])
            return [build_disk_copy_zip(read_files(Path(self.server.root)))]
        return self.server.serve_request(environ, start_response)


def serve_site(project_directory: Path | None, host: str, port: int) -> None:
    # MkDocs would detect a port in use only after the first build.
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        raise BuildError(f"Cannot serve on {host}:{port}: {error.strerror}. Try another --port.") from None
    # Handle SIGTERM as KeyboardInterrupt, so that MkDocs removes its temporary directory.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with configure_mkdocs(logging.INFO):
        run_mkdocs_server(str(get_config_file(project_directory)), dev_addr=f"{host}:{port}")
