"""`python3 run.py bench [SECTION ...]`. A section is a module here that defines `iter_measurements`."""

import argparse
import os
import pkgutil
import platform
from importlib import import_module
from pathlib import Path

module_names = (module_info.name for module_info in pkgutil.iter_modules([str(Path(__file__).parent)]))
sections = {
    name: module
    for name in module_names
    if name != "__main__"
    and hasattr(module := import_module(f"tests.benchmarks.{name}"), "iter_measurements")
}
parser = argparse.ArgumentParser(prog="run.py bench")
parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(sections)}; default: all")
selected_names = parser.parse_args().sections or list(sections)
if unknown_names := set(selected_names) - set(sections):
    parser.error(f"there is no section {', '.join(sorted(unknown_names))}; there are {', '.join(sections)}")

print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
missed_labels = []
for name in selected_names:
    print(f"\n{name}: {sections[name].__doc__.splitlines()[0]}", flush=True)
    for measurement in sections[name].iter_measurements():
        print(measurement, flush=True)
        missed_labels += [measurement.label] if measurement.is_missed else []
print(f"\nMissed: {'; '.join(missed_labels)}" if missed_labels else "\nEvery target is met.")
