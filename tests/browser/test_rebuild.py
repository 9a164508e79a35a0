"""Compares an incremental build with the browser tests' clean build of the same rules."""

from stepdice_site.files import read_files
from tests.support.browser.chromium import build_site
from tests.support.group_project import HOUSE_RULE_PATH, create_group_project, set_greenhorn_points


def test_incremental_build_is_identical_to_clean_build(group_site_directory, tmp_path):
    project = create_group_project(tmp_path)
    (project / HOUSE_RULE_PATH).write_text(
        "- {id: greenhorn, title: Rookie, values: {points: 30}}\n- {id: amorous, hidden: true}\n"
    )
    (project / "docs/gone.md").write_text("# Gone")
    initial_files = read_files(build_site(project / "site", cwd=project))
    set_greenhorn_points(project, 44)
    (project / "docs/gone.md").unlink()
    rebuilt_files, clean_files = (
        read_files(build_site(project / "site", cwd=project)),
        read_files(group_site_directory),
    )
    assert b"Rookie" in initial_files["serenity/calculators/character/index.html"]
    # sitemap.xml and sitemap.xml.gz contain the build date.
    differing_paths = [
        path
        for path in rebuilt_files | clean_files
        if rebuilt_files.get(path) != clean_files.get(path) and "sitemap" not in path
    ]
    assert differing_paths == []
