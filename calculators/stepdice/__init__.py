"""Rules and exact odds for tabletop role-playing games."""

from stepdice.api import calculate
from stepdice.errors import InputError
from stepdice.library import Library

__all__ = ["InputError", "Library", "calculate"]
