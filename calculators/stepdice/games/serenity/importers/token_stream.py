"""A list of tokens, with the queries that the grammar makes on it."""

import re
from collections.abc import Callable, Sequence

from stepdice.games.serenity.importers.tokenizer import LINE_BREAKS, Token

_WORD_RUN = re.compile(r"[wlk]{1,5}")


class TokenStream:
    """Every `index`, `start` and `end` is an index into `tokens`. An `end` is exclusive."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        # The index of the closing bracket for each opening one. No pair spans a blank line or a bullet.
        self.closing_indexes: dict[int, int] = {}
        open_indexes: list[int] = []
        for index, token in enumerate(tokens):
            if token.kind == "(":
                open_indexes.append(index)
            elif token.kind == ")" and open_indexes:
                self.closing_indexes[open_indexes.pop()] = index
            elif token.kind == "¶" or (token.kind == "\n" and token.text):
                open_indexes.clear()
        paired_indexes = {*self.closing_indexes, *self.closing_indexes.values()}
        # An unpaired bracket is an ordinary symbol.
        self.kinds = "".join(
            "?" if token.kind in "()" and index not in paired_indexes else token.kind
            for index, token in enumerate(tokens)
        )
        text = "".join(token.text for token in tokens if token.kind in "wlk")
        self.is_mixed_case = not (text.isupper() or text.islower())

    def match(self, pattern: re.Pattern[str], index: int) -> re.Match[str] | None:
        return pattern.match(self.kinds, index)

    def get_text(self, start: int, end: int) -> str:
        """Return the tokens' text on one line, without markup."""
        if end == start + 1:
            return self.tokens[start].text
        return join_tokens(self.tokens[start:end])

    def find_prefix[T](self, index: int, find_value: Callable[[str], T | None]) -> tuple[T | None, int]:
        """Return the value of the longest run of words at `index` that has one, and the run's end."""
        words = self.match(_WORD_RUN, index)
        for end in range(words.end() if words else index, index, -1):
            if (value := find_value(self.get_text(index, end))) is not None:
                return value, end
        return None, index

    def skip_kinds(self, index: int, kinds: str) -> int:
        while self.kinds[index] in kinds and index < len(self.kinds) - 1:
            index += 1
        return index

    def skip_token(self, index: int) -> int:
        """Return the index after the token at `index`, or after the bracket pair that it opens."""
        return self.closing_indexes.get(index, index) + 1

    def find_line_end(self, index: int) -> int:
        while self.kinds[index] not in LINE_BREAKS:
            index += 1
        return index

    def is_line_start(self, index: int) -> bool:
        return self.kinds[index - 1] in LINE_BREAKS or self.kinds[index - 2 : index] in ("\n|", "¶|")

    def is_lowercase_word(self, index: int) -> bool:
        """Whether the word at `index` is in lowercase, in a text that also uses capitals."""
        return self.is_mixed_case and self.kinds[index] == "w" and self.tokens[index].text[0].islower()


def join_tokens(tokens: Sequence[Token]) -> str:
    words = [" " * token.follows_space + token.text for token in tokens if token.kind not in LINE_BREAKS]
    return "".join(words).removeprefix(" ")
