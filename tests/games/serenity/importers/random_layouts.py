"""Random characters, and renderings of them in the layouts that players post."""

import textwrap

from stepdice.games.serenity.character.gear import get_listed_amounts
from stepdice.games.serenity.importers.reader import read_stat_block
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES
from stepdice.games.serenity.rule_data.gear import ARMORS, WEAPONS
from stepdice.games.serenity.rule_data.skills import SKILLS
from stepdice.games.serenity.rule_data.traits import TRAITS
from tests.games.serenity.importers.samples import RULES

_CUSTOM_SPECIALTIES = ["Whittling", "Old Songs", "Endurance", "Medicine", "Tactics", "Mule Driving"]
_CUSTOM_TRAITS = ["Owes Money", "Nosy", "Second-Class Citizen", "Bad Knee Brace"]
_TEXT_CHOICES = ["Spiders", "Rice Wine", "Old Regiment"]
_GEAR = ["Rope", "Field Ration Pack", "Lucky Coin", "Multiband"]
_ATTRIBUTE_FORMATS = [
    "{name} {die}",
    "{name}: {die}",
    "{short} {die}",
    "{name} ({die})",
    "{name} - {die}",
    "{die} {name}",
]
_TRAIT_FORMATS = [
    ("{name} ({level})", "{name} ({choice}, {level})"),
    ("{name} [{level}]", "{name} ({choice}) [{level}]"),
    ("{name} ({level} {kind})", "{name}: {choice} ({level} {kind})"),
    ("{name} ({level})", "{name} ({level}): {choice}"),
    ("{name} - {level}", "{name} ({choice}) - {level}"),
    ("{level} {name}", "{level} {name} ({choice})"),
]
# The text before the first specialty, between two, and after the last.
_SPECIALTY_FORMATS = [(" (", ", ", ")"), (" [", "; ", "]"), ("/", "/", ""), (" / ", " / ", "")]
_LINE_SPECIALTY_FORMATS = [("\n  ", "\n  ", ""), ("\n  - ", "\n  - ", ""), ("\t", "\t", "")]
SEPARATORS = [", ", "; ", "\n", " • "]


def _generate_trait(rng, definition):
    trait = {"name": definition.title, "level": rng.choice(definition.levels)}
    if definition.choice and definition.choice.kind == "text":
        trait["choice"] = rng.choice(definition.choice.options or _TEXT_CHOICES)
    return trait


def generate_character(rng):
    skills = {}
    for skill in rng.sample(list(RULES[SKILLS].values()), rng.randint(2, 8)):
        names = rng.sample([*skill.specialties, *_CUSTOM_SPECIALTIES], rng.choice([0, 0, 1, 2]))
        # Under these two, "Medicine" abbreviates a listed specialty.
        names = [name for name in names if name != "Medicine" or skill.title != "Medical Expertise"]
        specialties = {name: rng.choice(["d8", "d10", "d12", "d12+d2"]) for name in names}
        skills[skill.title] = (
            {"die": "d6", "specialties": specialties}
            if specialties
            else {"die": rng.choice(["d2", "d4", "d6"])}
        )
    traits = [_generate_trait(rng, trait) for trait in rng.sample(list(RULES[TRAITS].values()), 6)]
    traits += [
        {"name": name, "level": rng.choice(["minor", "major"]), "kind": rng.choice(["asset", "complication"])}
        for name in rng.sample(_CUSTOM_TRAITS, 2)
    ]
    rng.shuffle(traits)
    return {
        "name": "Ida Rook",
        "attributes": {name: rng.choice(["d4", "d6", "d8", "d10", "d12", "d12+d4"]) for name in ATTRIBUTES},
        "skills": skills,
        "traits": traits,
        "weapons": rng.sample([key for key in RULES[WEAPONS] if key != "unarmed"], 2),
        "armor": rng.sample(list(RULES[ARMORS]), 1),
        "gear": [{"name": name} | get_listed_amounts(RULES, name) for name in rng.sample(_GEAR, 2)],
    }


def _get_trait_kind(trait):
    return trait.get("kind") or next(
        item.kind for item in RULES[TRAITS].values() if item.title == trait["name"]
    )


def render_sections(rng, character, separator):
    """Return one text for each section. `rng` selects the formats, and `separator` is between the items."""
    attribute_format, trait_formats = rng.choice(_ATTRIBUTE_FORMATS), rng.choice(_TRAIT_FORMATS)
    inline_format, line_format = rng.choice(_SPECIALTY_FORMATS), rng.choice(_LINE_SPECIALTY_FORMATS)
    prefix, infix, suffix = line_format if rng.random() < 0.5 and separator == "\n" else inline_format

    def format_skill(title, skill):
        specialties = [f"{name} {die}" for name, die in skill.get("specialties", {}).items()]
        return f"{title} {skill['die']}" + (prefix + infix.join(specialties) + suffix if specialties else "")

    def list_traits(kind):
        return [
            trait_formats["choice" in trait].format(
                **trait | {"level": trait["level"].title(), "kind": kind.title()}
            )
            for trait in character["traits"]
            if _get_trait_kind(trait) == kind
        ]

    items_by_heading = {
        "Attributes": [
            attribute_format.format(name=name.title(), short=name[:3].title(), die=die)
            for name, die in character["attributes"].items()
        ],
        "Skills": [format_skill(title, skill) for title, skill in character["skills"].items()],
        "Assets": list_traits("asset"),
        "Complications": list_traits("complication"),
        "Equipment": [RULES.get_entry(key).title for key in (*character["weapons"], *character["armor"])]
        + [item["name"] for item in character["gear"]],
    }
    heading_format = rng.choice(["{}:", "**{}**", "[b]{}:[/b]"]) + ("\n" if separator == "\n" else " ")
    return [
        heading_format.format(heading) + separator.join(items)
        for heading, items in items_by_heading.items()
        if items
    ]


def join_sections(sections, gap="\n"):
    return gap.join(["Name: Ida Rook", *sections])


def wrap_text(text, width):
    return "\n".join(textwrap.fill(line, width, break_long_words=False) for line in text.split("\n"))


def normalize_character(value, key=""):
    """Return `value` without its case and its order of traits, which no layout preserves."""
    if isinstance(value, dict):
        return {name.lower(): normalize_character(item, name) for name, item in value.items()}
    if isinstance(value, list):
        items = [normalize_character(item) for item in value]
        return sorted(items, key=lambda trait: trait["name"]) if key == "traits" else items
    return value.lower() if isinstance(value, str) else value


def assert_text_reads_as(text, character):
    result = read_stat_block(RULES, text)
    assert (normalize_character(result.character), result.unread) == (normalize_character(character), []), (
        text
    )
