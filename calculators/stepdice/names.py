"""Normalization of names, so that lookups ignore how a name was typed."""

import re
import unicodedata
from functools import lru_cache

_BRITISH_SPELLING = re.compile(
    r"(?<=arm|fav|col|hon|avi|rum)our|(?<=def|off)ence|(?<=met|lit)re|(?<=man)oeuvre"
)
_US_SPELLINGS = {"our": "or", "ence": "ense", "re": "er", "oeuvre": "euver"}
_NON_ALPHANUMERIC = re.compile(r"[\W_]+")


@lru_cache(maxsize=2048)
def normalize_name(name: str) -> str:
    """Return a lookup key that is equal for any case, spacing, punctuation, accent or British spelling."""
    key = name.lower() if name.isascii() else unicodedata.normalize("NFKD", name).casefold().replace("ʼ", "")
    if "our" in key or "ence" in key or "re" in key:
        key = _BRITISH_SPELLING.sub(lambda match: _US_SPELLINGS[match[0]], key)
    key = key.replace(" ", "")
    return key if key.isalnum() else _NON_ALPHANUMERIC.sub("", key.replace("&", "and"))
