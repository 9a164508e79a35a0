"""The three pages of tabs, and the fields that describe the same person on each tab."""

from stepdice.schema.fields import get_fields
from stepdice.ui.tabs import SharedField, Tab, TabGroup

_PATIENT_STORAGE_KEY = "serenity.patient"
_PATIENT_DICE_KEYS = ("vitality", "willpower")
_PATIENT_CONDITION_KEYS = (
    "stun",
    "wounds",
    "shock",
    "burns",
    "on_the_mend",
    "painkillers",
    "life_points",
    "traits",
)

HEALTH_TABS = TabGroup(
    "Harm and healing",
    "What an injury does to one patient, and how it is treated.",
    {
        "serenity.passing-out": "Passing out",
        "serenity.shock": "Shock",
        "serenity.bleeding": "Bleeding",
        "serenity.dying": "Dying",
        "serenity.second-wind": "Second Wind",
        "serenity.first-aid": "First aid",
        "serenity.waking": "Waking",
        "serenity.treating-shock": "Treating Shock",
        "serenity.painkillers": "Painkillers",
        "serenity.surgery": "Surgery",
        "serenity.reviving": "Reviving",
        "serenity.rest": "Rest",
        "serenity.mending": "Healing Wounds",
        "serenity.burns": "Burns",
    },
    _PATIENT_STORAGE_KEY,
)
HAZARD_TABS = TabGroup(
    "Hazards",
    "Falls, exposure, poison, illness and other dangers.",
    {
        "serenity.falling": "Falling",
        "serenity.environment": "Exposure",
        "serenity.poison": "Poison",
        "serenity.illness": "Illness",
        "serenity.radiation": "Radiation",
        "serenity.suffocation": "Suffocation",
        "serenity.space": "Space",
    },
    _PATIENT_STORAGE_KEY,
)
MANEUVER_TABS = TabGroup(
    "Maneuvers",
    "Grappling, feinting, disarming and running.",
    {
        "serenity.grapple": "Grapple",
        "serenity.break-free": "Break free",
        "serenity.feint": "Feint",
        "serenity.disarm": "Disarm",
        "serenity.movement": "Movement",
    },
    "serenity.maneuver",
)


def build_patient_tab(group: TabGroup, input_type: type, character_path: str = "character") -> Tab:
    """Share each patient field that `input_type` has."""
    fields_by_key = {field.key: field for field in get_fields(input_type)}
    shared_fields = [SharedField(key, key, keeps_example=True) for key in _PATIENT_DICE_KEYS]
    shared_fields += [SharedField(key, key) for key in _PATIENT_CONDITION_KEYS]
    shared_fields = [field for field in shared_fields if field.path in fields_by_key]
    if character_path.partition(".")[0] in fields_by_key:
        return Tab(group, [*shared_fields, SharedField("character", character_path, is_identity=True)])
    # A tab without a character field reads the injuries of the character that another tab has chosen.
    return Tab(
        group, [field._replace(fallback=f"character.injuries.{field.name}") for field in shared_fields]
    )


def list_actor_fields(
    role: str, path: str, dice_labels: tuple[str, str], second_die_key: str = "skill"
) -> list[SharedField]:
    """Share the `ActorInput` at `path`. Only dice with the same label are shared."""
    dice = zip(dice_labels, ("attribute", second_die_key), strict=True)
    return [
        *(SharedField(f"{role} {key}", f"{path}.{key}") for key in ("character", "situations", "wounded")),
        *(SharedField(f"{role} {label}", f"{path}.{key}", keeps_example=True) for label, key in dice),
    ]
