"""Offline use of the site: as an installable web app, and as a copy that opens from a disk."""
