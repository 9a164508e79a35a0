"""Access to the recorded data in `data/`."""

import gzip
import json
from pathlib import Path

DATA_DIRECTORY = Path(__file__).parent / "data"


def load_records(file_name):
    """Return the records of the gzipped JSON Lines file `file_name`."""
    lines = gzip.decompress((DATA_DIRECTORY / file_name).read_bytes()).splitlines()
    return [json.loads(line) for line in lines]


def group_records(file_name, key):
    """Return the records of `file_name` in lists by their value of `key`, each in file order."""
    groups = {}
    for record in load_records(file_name):
        groups.setdefault(record[key], []).append(record)
    return groups
