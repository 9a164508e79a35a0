"""The snapshot of public names, to which a release may only add.

`python -m tests.contract.snapshot` adds the current names. It writes nothing if a recorded name is missing.
"""

import gzip
import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from stepdice_site.sources import checked
from tests.contract import introspection
from tests.contract.corpus import DATA_DIRECTORY

SNAPSHOT_FILE = DATA_DIRECTORY / "names.json.gz"
STEPDICE_COMMAND = (sys.executable, "-m", "stepdice_site")


def _run_command(*arguments):
    return subprocess.run(arguments, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def build_site(output_directory):
    _run_command(*STEPDICE_COMMAND, "build", "--out", output_directory)
    return output_directory


def iter_input_keys():
    for name in (*introspection.list_calculator_names(), *introspection.SCREEN_NAMES):
        yield from (f"{name} {path}" for path in introspection.list_input_keys(name))


def iter_reply_keys():
    for name in introspection.list_calculator_names():
        yield from (f"{name} {path}" for path in introspection.list_reply_keys(name))


def iter_save_kinds():
    for name in (*introspection.list_calculator_names(), *introspection.SCREEN_NAMES):
        yield f"{name} {introspection.get_save_kind(name)}"


def iter_key_paths(value, path=""):
    """Yield the path of every key in the JSON `value`. `*` stands for a list index."""
    if isinstance(value, dict):
        for key, child in value.items():
            yield f"{path}{key}"
            yield from iter_key_paths(child, f"{path}{key}.")
    elif isinstance(value, list):
        for child in value:
            yield from iter_key_paths(child, f"{path}*.")


def iter_rule_names():
    """Yield each rule id, and each key of its values and table rows, which a house rule can override."""
    for game, entries in checked()["games"].items():
        for entry in entries:
            rule = f"{game} {entry['id']}"
            rows = (entry.get("table") or {}).get("rows")
            paths = [*iter_key_paths(entry.get("values"), "values."), *iter_key_paths(rows, "table.rows.")]
            yield rule
            # The skills and gear of a ready-made character are content, not names.
            yield from (f"{rule} {path}" for path in paths if not path.startswith("values.character."))


def iter_command_names():
    """Yield the subcommands and flags that the help texts list."""
    help_text = _run_command(*STEPDICE_COMMAND, "--help")
    for command in re.findall(r"^ {4}([a-z-]+) ", help_text, re.MULTILINE):
        flags = re.findall(r"\[(--[a-z-]+)", _run_command(*STEPDICE_COMMAND, command, "--help"))
        yield from (f"stepdice {command} {flag}".strip() for flag in ("", *flags))
    usage = (Path(__file__).parents[2] / "run.py").read_text("utf-8").split('"""')[1]
    yield from (f"run.py {command}" for command in re.findall(r"^ {2}([a-z-]+) ", usage, re.MULTILINE))


def _iter_schema_paths(schema, definitions, path="", references=()):
    if not isinstance(schema, dict):
        return
    if (reference := schema.get("$ref")) and reference not in references:
        definition = definitions[reference.rpartition("/")[2]]
        yield from _iter_schema_paths(definition, definitions, path, (*references, reference))
    children = [(path, child) for keyword in ("allOf", "anyOf", "oneOf") for child in schema.get(keyword, ())]
    children += [(f"{path}*.", schema.get(keyword)) for keyword in ("items", "additionalProperties")]
    if "then" in schema:
        selector = re.search(r'"const": "([^"]+)"', json.dumps(schema["if"]))[1]
        children.append((f"{selector}: ", schema["then"]))
    for key, child in schema.get("properties", {}).items():
        yield path + key
        children.append((f"{path}{key}.", child))
    for child_path, child in children:
        yield from _iter_schema_paths(child, definitions, child_path, references)


def iter_yaml_keys(site_directory):
    """Yield the keys of the published source schemas, prefixed by the rule id or kind that has them."""
    for file in site_directory.glob("schemas/source-*.json"):
        schema = json.loads(file.read_text("utf-8"))
        yield from (f"{file.stem} {path}" for path in _iter_schema_paths(schema["items"], schema["$defs"]))


def iter_urls(site_directory):
    """Yield the pages, the data files, and the anchors that are named for a rule id."""
    games = json.loads((site_directory / "rules.json").read_text("utf-8"))["games"]
    rule_ids = {game: {entry["id"] for entry in entries} for game, entries in games.items()}
    for pattern in ("*.json", "*.zip", "service-worker.js", "schemas/*.json"):
        yield from (file.relative_to(site_directory).as_posix() for file in site_directory.glob(pattern))
    for file in site_directory.rglob("index.html"):
        url = file.relative_to(site_directory).as_posix().removesuffix("index.html")
        element_ids = set(re.findall(r'\sid="([^"]+)"', file.read_text("utf-8")))
        yield url or "./"
        yield from (f"{url}#{anchor}" for anchor in element_ids & rule_ids.get(url.partition("/")[0], set()))


PACKAGE_SECTIONS = {
    "calculators": introspection.list_calculator_names,
    "input_keys": iter_input_keys,
    "reply_keys": iter_reply_keys,
    "save_kinds": iter_save_kinds,
    "rules": iter_rule_names,
    "commands": iter_command_names,
}
SITE_SECTIONS = {"yaml_keys": iter_yaml_keys, "urls": iter_urls}


def load_snapshot(file=SNAPSHOT_FILE):
    return json.loads(gzip.decompress(file.read_bytes()))


def list_missing_names(recorded_names, current_names):
    return sorted(set(recorded_names) - set(current_names))


def extend_snapshot(current, file=SNAPSHOT_FILE):
    """Write `current`, the names by section, to `file`. Exit without writing if that would remove a name."""
    missing = [
        f"{section}: {name}"
        for section, names in load_snapshot(file).items()
        for name in list_missing_names(names, current.get(section, ()))
    ]
    if missing:
        sys.exit("\n".join(["The snapshot is unchanged, because these names are missing:", *missing]))
    text = json.dumps({section: sorted(set(names)) for section, names in current.items()}, indent=0)
    file.write_bytes(gzip.compress(text.encode(), mtime=0))


def collect_names(site_directory):
    package_names = {section: set(collect()) for section, collect in PACKAGE_SECTIONS.items()}
    site_names = {section: set(collect(site_directory)) for section, collect in SITE_SECTIONS.items()}
    return package_names | site_names


if __name__ == "__main__":
    with TemporaryDirectory() as directory:
        extend_snapshot(collect_names(build_site(Path(directory) / "site")))
