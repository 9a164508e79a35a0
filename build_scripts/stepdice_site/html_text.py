"""Plain text from the HTML that the build generates."""

import re
from html import unescape

_MAX_SUMMARY_LENGTH = 170
_TAG = re.compile(r"<[^<>]*>")


def extract_text(html: str) -> str:
    return " ".join(unescape(_TAG.sub("", html)).split())


def extract_first_sentence(html: str) -> str:
    sentence, separator, _ = extract_text(html).partition(". ")
    if len(sentence) > _MAX_SUMMARY_LENGTH:
        return sentence[:_MAX_SUMMARY_LENGTH].rpartition(" ")[0] + "…"
    return sentence + separator.strip()
