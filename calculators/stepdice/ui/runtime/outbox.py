"""What handlers send back to the page: notices for the user, and effects for the host to perform."""

from typing import Literal, NamedTuple

from stepdice.schema.paths import JsonValue
from stepdice.ui.html import Child

type Tone = Literal["good", "warn", "bad"]


class Notice(NamedTuple):
    tone: Tone
    content: Child
    confirms_save: bool = False  # hidden while the store has failed writes


class Outbox:
    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self._effects: list[dict[str, JsonValue]] = []

    def add_notice(self, content: Child, tone: Tone = "good") -> None:
        self.notices.append(Notice(tone, content))

    def add_saved_notice(self, content: Child) -> None:
        """Add a notice that confirms a save. It is hidden if the write fails."""
        self.notices.append(Notice("good", content, confirms_save=True))

    def request_focus(self, element_id: str) -> None:
        self._effects.append({"do": "focus", "id": element_id})

    def request_print(self) -> None:
        self._effects.append({"do": "print"})

    def request_copy(self, text: str) -> None:
        self._effects.append({"do": "copy", "text": text})

    def request_qr_code(self, text: str) -> None:
        self._effects.append({"do": "qr-code", "text": text})

    def request_download(self, file_name: str, text: str) -> None:
        self._effects.append({"do": "download", "name": file_name, "text": text})

    def take_effects(self) -> list[dict[str, JsonValue]]:
        effects, self._effects = self._effects, []
        return effects
