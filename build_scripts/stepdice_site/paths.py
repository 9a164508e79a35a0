"""The locations of the project's own files, in a checkout or in an installed wheel."""

from pathlib import Path

SITE_PACKAGE_DIRECTORY = Path(__file__).resolve().parent

# A wheel contains a copy of a checkout's top-level files; see build_scripts/hatch_build.py.
_WHEEL_ROOT = SITE_PACKAGE_DIRECTORY / "checkout"
_IS_WHEEL = (_WHEEL_ROOT / "package.json").exists()

SOURCE_ROOT = _WHEEL_ROOT if _IS_WHEEL else SITE_PACKAGE_DIRECTORY.parents[1]
PACKAGE_DIRECTORY = (SITE_PACKAGE_DIRECTORY.parent if _IS_WHEEL else SOURCE_ROOT / "calculators") / "stepdice"
HOST_DIRECTORY = SOURCE_ROOT / "calculators" / "host"
RULES_DIRECTORY = SOURCE_ROOT / "rules_src"
DOCS_DIRECTORY = SOURCE_ROOT / "docs"
STYLES_DIRECTORY = SITE_PACKAGE_DIRECTORY / "styles"

# In an output directory, lists the files that the build wrote. A later build removes no others.
OUTPUT_MANIFEST_NAME = ".stepdice-files"
