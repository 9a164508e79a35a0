"""Build hook that adds the compiled rules, and the build inputs outside the two packages, to a wheel.

A static `force-include` would leave a stale copy in editable installs.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLED_PATHS = (
    "LICENSE",
    "rules_src",
    "docs",
    "mkdocs.yml",
    "calculators/host",
    "package.json",
    "package-lock.json",
)


class SelfContainedWheelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.temporary_directory = TemporaryDirectory()
        if version == "editable":
            return
        project_root = Path(self.root)
        sys.path[:0] = [str(project_root / "calculators"), str(project_root / "build_scripts")]
        rules_file = Path(self.temporary_directory.name, "rules.json")
        rules_file.write_text(json.dumps(import_module("stepdice_site.sources").compile_rules()), "utf-8")
        build_data["force_include"][str(rules_file)] = "stepdice/rules.json"
        build_data["force_include"] |= {
            str(project_root / name): f"stepdice_site/checkout/{name}" for name in BUNDLED_PATHS
        }

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.temporary_directory.cleanup()
