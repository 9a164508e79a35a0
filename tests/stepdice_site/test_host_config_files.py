"""Files in docs/ that configure a web host, which does not serve them."""

import json

import pytest

from stepdice_site.offline.disk_copy import build_disk_copy
from stepdice_site.offline.web_app import SERVICE_WORKER_PATH, build_web_app_files


@pytest.mark.parametrize("path", ["CNAME", "_redirects", "_headers", "netlify.toml", ".htaccess"])
def test_host_config_file_is_not_precached_or_in_the_offline_copy(path):
    site_files = {path: b"host settings", "images/_map.png": b"image"}
    service_worker = build_web_app_files(site_files, "Title", is_dev_server=False)[
        SERVICE_WORKER_PATH
    ].decode()
    release, _ = json.JSONDecoder().raw_decode(service_worker, service_worker.index("{"))
    assert release["files"].keys() & site_files.keys() == {"images/_map.png"}
    assert build_disk_copy(site_files).keys() == {"images/_map.png"}
