"""No released name is removed or renamed. `-k "not site"` skips the tests that build the site."""

import gzip

import pytest

from tests.contract import snapshot

RECORDED = snapshot.load_snapshot()


@pytest.fixture(scope="module")
def site_directory(tmp_path_factory):
    return snapshot.build_site(tmp_path_factory.mktemp("contract") / "site")


def assert_names_exist(section, current_names):
    assert RECORDED[section]
    missing = snapshot.list_missing_names(RECORDED[section], current_names)
    assert not missing, "\n".join([f"{len(missing)} released {section} are missing:", *missing[:50]])


@pytest.mark.parametrize("section", snapshot.PACKAGE_SECTIONS)
def test_package_keeps_released_names(section):
    assert_names_exist(section, snapshot.PACKAGE_SECTIONS[section]())


@pytest.mark.parametrize("section", snapshot.SITE_SECTIONS)
def test_site_keeps_released_names(section, site_directory):
    assert_names_exist(section, snapshot.SITE_SECTIONS[section](site_directory))


def test_snapshot_accepts_additions_and_refuses_removals(tmp_path):
    file = tmp_path / "names.json.gz"
    file.write_bytes(gzip.compress(b'{"urls": ["a/"]}'))
    snapshot.extend_snapshot({"urls": {"b/", "a/"}}, file)
    with pytest.raises(SystemExit, match="urls: a/"):
        snapshot.extend_snapshot({"urls": {"b/", "c/"}}, file)
    assert snapshot.load_snapshot(file) == {"urls": ["a/", "b/"]}
