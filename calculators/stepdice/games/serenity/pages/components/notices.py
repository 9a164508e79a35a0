"""Shows the notices that are formatted from events."""

from stepdice.games.serenity.play.messages import Notice
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.html import Child
from stepdice.ui.runtime.session import Session


def show_notice(session: Session, notice: Notice, extra_content: Child = None) -> None:
    content = [
        part if isinstance(part, str) else render_rule_link(session.rules, part.rule, part.text)
        for part in notice.parts
    ]
    session.outbox.add_notice([content, extra_content], notice.tone or "good")
