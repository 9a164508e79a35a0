"""The form of an `ActorInput`: typed dice, or a character and its situational traits."""

from collections.abc import Sequence

from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.trait_effects import format_roll_effect
from stepdice.games.serenity.pages.forms.character_picker import render_character_picker
from stepdice.schema.paths import join_path
from stepdice.ui.components.controls import render_check_box, render_issues
from stepdice.ui.forms.binding import BoundField, bind_fields
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.session import Session


def bind_dice_fields(
    session: Session, path: str, labels: tuple[str, str], second_key: str = "skill"
) -> tuple[BoundField, ...]:
    """Return the dice of the `ActorInput` at `path`, then its advanced fields.

    `second_key` is "skill", "second_attribute", or "" for a roll of one attribute.
    """
    if session.state.get(join_path(path, "second_attribute")):
        second_key = "second_attribute"
    skill_keys = "" if second_key == "second_attribute" else "skill_steps actions"
    keys = f"attribute {second_key} plot_points attribute_steps wounded {skill_keys}"
    return bind_fields(
        session, ActorInput, keys, path, attribute=labels[0], **{second_key or "skill": labels[1]}
    )


def render_actor_header(
    session: Session,
    path: str,
    roll_toggles: Sequence[TraitEffect] = (),
    extra_buttons: Child = None,
    extra_content: Child = None,
) -> Html:
    """Render the character picker of the `ActorInput` at `path`, and `roll_toggles` as check boxes."""
    situations_path = join_path(path, "situations")
    situations = session.state.get_list(situations_path)
    check_boxes = [
        render_check_box(
            f"{format_roll_effect(toggle)}: {toggle.effect.situation}",
            toggle.key in situations,
            name=situations_path,
            value=toggle.key,
            data_do="toggle",
        )
        for toggle in roll_toggles
    ]
    return render_fragment(
        render_character_picker(session, join_path(path, "character"), extra_buttons),
        extra_content,
        h("div.sd-row", check_boxes) if check_boxes else None,
        render_issues(session, path),
    )
