"""A minimal group project, with one house rule."""

HOUSE_RULE_PATH = "house_rules/serenity/characters.yaml"


def set_greenhorn_points(project_directory, points):
    (project_directory / HOUSE_RULE_PATH).write_text(f"- id: greenhorn\n  values: {{points: {points}}}\n")


def create_group_project(directory):
    """Create a project in `directory` where a Greenhorn has 44 attribute points, and return `directory`."""
    (directory / HOUSE_RULE_PATH).parent.mkdir(parents=True)
    set_greenhorn_points(directory, 44)
    (directory / "docs").mkdir()
    (directory / "mkdocs.yml").write_text(
        "site_name: Our table\ntheme: {name: material}\nplugins: [stepdice]\n"
    )
    return directory
