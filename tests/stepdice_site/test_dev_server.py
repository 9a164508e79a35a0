"""Rebuilds of a strict MkDocs site under DevServerMiddleware, with real requests during the build."""

import logging
from threading import Thread
from urllib.error import HTTPError

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin

from stepdice_site.dev_server import DevServerMiddleware
from tests.support.dev_server import fetch_url
from tests.support.rule_sources import write_files


class BuildHook(BasePlugin):
    def __init__(self, callback):
        self.callback = callback

    def on_pre_build(self, *, config):
        self.callback()


class ServedSite:
    def __init__(self, directory):
        self.directory = write_files(
            directory, {"mkdocs.yml": "site_name: A\nstrict: true", "docs/index.md": ""}
        )
        self.server = LiveReloadServer(self.build_site, "127.0.0.1", 0, str(directory / "site"))
        self.server.server_bind()
        self.server.server_activate()
        self.middleware = DevServerMiddleware(self.server)

    def build_site(self):
        config = load_config(str(self.directory / "mkdocs.yml"))
        config.plugins["hook"] = BuildHook(self.during_build)
        build(config)

    def rebuild_site(self, markdown, during_build=lambda: None):
        write_files(self.directory, {"docs/index.md": markdown})
        self.during_build = during_build
        self.server.builder()

    def fetch_page(self, path=""):
        """Return once the server has also logged the request."""
        request_thread = Thread(target=lambda: self.server.finish_request(*self.server.get_request()))
        request_thread.start()
        try:
            return fetch_url(f"http://127.0.0.1:{self.server.server_port}/{path}")
        except HTTPError as error:
            return error.read()
        finally:
            request_thread.join()


@pytest.fixture
def site(tmp_path):
    served_site = ServedSite(tmp_path)
    yield served_site
    logging.getLogger("mkdocs.livereload").removeFilter(served_site.middleware.filter_server_log)
    served_site.server.server_close()


def test_rebuild_succeeds_while_the_error_page_refreshes(site):
    site.rebuild_site("[link](missing.md)")
    assert b"missing.md" in site.fetch_page()
    site.rebuild_site("Corrected", during_build=site.fetch_page)
    assert b"Corrected" in site.fetch_page()


def test_404_response_during_a_rebuild_does_not_fail_it(site):
    site.rebuild_site("Valid", during_build=lambda: site.fetch_page("missing.png"))
    assert b"Valid" in site.fetch_page()


def test_unexpected_exception_is_shown_until_the_next_rebuild(site):
    site.rebuild_site("Valid", during_build=lambda: 1 / 0)
    assert b"ZeroDivisionError" in site.fetch_page()
    site.rebuild_site("Valid")
    assert b"Valid" in site.fetch_page()
