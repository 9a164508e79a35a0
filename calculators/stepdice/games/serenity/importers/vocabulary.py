"""The words of the stat block grammar. The game's own come from the rules, house rules included."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from stepdice.games.serenity.importers.name_index import NameIndex
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES, DERIVED_ROLLS, HEROIC_LEVELS
from stepdice.games.serenity.rule_data.gear import ARMORS, GEAR, WEAPONS
from stepdice.games.serenity.rule_data.skills import SKILLS
from stepdice.games.serenity.rule_data.traits import TRAITS
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue


class Keywords:
    """Built from each meaning's comma-separated spellings."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._meanings = {
            normalize_name(spelling): meaning
            for meaning, spelling_list in spellings.items()
            for spelling in spelling_list.split(",")
        }

    def find_meaning(self, text: str) -> str | None:
        return self._meanings.get(normalize_name(text))


# Each starts a section.
HEADINGS = Keywords(
    {
        "attributes": "attributes, attribute, abilities, stats, statistics, characteristics, derived,"
        "derived attributes, derived stats, derived rolls, derived traits, secondary attributes,"
        "attribute rolls",
        "skills": "skills, skill, general skills, skills and specialties, skills and specializations,"
        "specialties, specialty, specialities, speciality, specializations, specialization, specialisations,"
        "specialisation, spec, specs, specialty skills, skill specialties",
        "traits": "traits, trait, assets and complications",
        "asset": "assets, asset, advantages, perks, edges",
        "complication": "complications, complication, disadvantages, flaws, hindrances",
        "weapon": "weapons, weapon",
        "armor": "armor",
        "gear": "gear, equipment, inventory, possessions, belongings, items, gear and equipment,"
        "weapons and armor, weapons and gear, weapons and equipment",
        "advancement": "advancement, advancement log",
        "notes": "notes",
        "prose": "background, history, backstory, back story, biography, bio, description, appearance,"
        "personality",
    }
)
# The headings that need no colon in running text.
RUN_IN_HEADINGS = Keywords(
    {"heading": "attributes, skills, traits, assets, complications, gear, equipment, weapons, description"}
)
# Each is followed by text. A character has no field for those under `unread`.
LABELS = Keywords(
    {
        "name": "name, character name, character",
        "concept": "concept, character concept, role, occupation, profession, job",
        "level": "level, heroic level, hero level, campaign level",
        "house_rules": "house rules",
        "injuries": "injuries",
        "stowed": "not worn",
        "situations": "lasting situation",
        "used": "uses spent",
        "unread": "age, sex, gender, height, weight, hair, eyes, homeworld, home world, home planet, home,"
        "birthplace, born, origin, player, player name, played by, nickname, alias, quote, ship, crew,"
        "campaign, motto, family, religion, note",
    }
)
# Each is followed by a number.
COUNTERS = Keywords(
    {
        "life_points": "life points, life point, lp, life, life pts, hp, hit points",
        "plot_points": "plot points, pp, plot pts",
        "advancement_points": "advancement points, ap, adv points, xp",
        "starting_credits": "starting credits",
        "stun": "stun",
        "wounds": "wounds",
        "shock": "shock, shock points",
    }
)
CURRENCIES = Keywords(
    {
        "credits": "credits, credit, cr, creds, money, cash, funds",
        "platinum": "platinum, plat, platinum pieces, platinum coins",
        "gold": "gold, gold pieces, gold coins",
        "silver": "silver, silver pieces, silver coins",
    }
)
# The headers of a table's columns. The meaning is the equipment statistic in the column, if any.
COLUMN_HEADERS = Keywords(
    {
        "": "die, dice, rank, type, value, level, name, item, points, description, effect, availability",
        "damage": "damage, dmg",
        "range": "range, range increment, increment",
        "rof": "rof, rate, rate of fire",
        "magazine": "magazine, mag, ammo, capacity, shots",
        "rating": "rating, armor rating, ar",
        "cost": "cost, price",
        "weight": "weight, wt",
        "x": "qty, quantity, count",
    }
)
FILLERS = Keywords({"filler": "and, none, na, physical, mental"})
# A line with one of these is the title of a sheet, not the name of a character.
TITLE_WORDS = Keywords({"title": "character, sheet, rpg, serenity, stats, stat, npc, export, exported"})
# A clause with one of these is a sentence, not the name of a trait or an item.
SENTENCE_WORDS = Keywords(
    {
        "sentence": "i, he, she, it, we, you, they, his, her, him, their, them, this, is, are, was, were,"
        "has, have, had, because, when, if, but"
    }
)
# The statistics by which a character of another game is recognized.
OTHER_GAMES = {
    game: Keywords({game: terms})
    for game, terms in {
        "Alpha Omega": "conditioning, charisma, discipline, physis, athleticism, physical acumen, fitness,"
        "wit, presence, defense rating",
        "Dungeons & Dragons or a similar game": "dexterity, dex, constitution, con, wisdom, wis, charisma,"
        "cha, armor class, ac, challenge",
        "Savage Worlds": "smarts, spirit, vigor, parry, toughness, pace",
        "the Firefly RPG or another Cortex Plus game": "physical, mental, social, distinctions",
        "GURPS": "dx, iq, ht, fp, basic speed, basic move",
        "Call of Cthulhu": "pow, siz, app, edu, san, sanity",
    }.items()
}
_ATTRIBUTE_ABBREVIATIONS = {
    "agility": ["ag"],
    "strength": ["st"],
    "vitality": ["vt", "vi"],
    "alertness": ["al", "alr"],
    "intelligence": ["in"],
    "willpower": ["wp", "wi"],
}


class Statistic(NamedTuple):
    kind: Literal["attribute", "skill", "derived"]
    name: str  # an attribute's key, a skill's title or a derived roll's id


class ListedItem(NamedTuple):
    kind: Literal["weapon", "armor", "gear"]
    id: str
    title: str


def matches_listed_item(rules: Rulebook, item: ListedItem, values: Mapping[str, JsonValue]) -> bool:
    """Whether each statistic in `values` is the one that the rules list for `item`."""
    definition = rules[WEAPONS][item.id] if item.kind == "weapon" else rules[ARMORS][item.id]

    def normalize_value(value: JsonValue) -> str:
        return str(float(value) if isinstance(value, Fraction) else value).removesuffix(".0").replace(" ", "")

    return all(
        normalize_value(getattr(definition, key)) == normalize_value(value)
        for key, value in values.items()
        if key != "name" and value is not None
    )


class Vocabulary(NamedTuple):
    statistics: NameIndex[Statistic]
    specialties: dict[str, NameIndex[str]]  # by the skill's title
    specialty_skills: NameIndex[tuple[str, ...]]  # the titles of the skills that list each specialty
    traits: NameIndex[str]
    heroic_levels: NameIndex[str]
    items: NameIndex[ListedItem]


def build_vocabulary(rules: Rulebook) -> Vocabulary:
    skills = rules[SKILLS].values()
    statistics = [
        (name, Statistic("attribute", key))
        for key in ATTRIBUTES
        for name in (key, *rules.get_entry(key).aliases, *_ATTRIBUTE_ABBREVIATIONS[key])
    ]
    statistics += [
        (name, Statistic("skill", skill.title)) for skill in skills for name in (skill.title, *skill.aliases)
    ]
    statistics += [
        (name, Statistic("derived", roll.id))
        for roll in rules[DERIVED_ROLLS].values()
        for name in (roll.title, *rules.get_entry(roll.id).aliases)
    ]
    traits = rules[TRAITS].values()
    levels = rules[HEROIC_LEVELS].values()
    items = [(item, ListedItem("weapon", item.id, item.title)) for item in rules[WEAPONS].values()]
    armors = [(item, ListedItem("armor", item.id, item.title)) for item in rules[ARMORS].values()]
    gear = [(item, ListedItem("gear", item.id, item.title)) for item in rules[GEAR].values()]
    return Vocabulary(
        NameIndex(statistics),
        {skill.title: NameIndex((name, name) for name in skill.specialties) for skill in skills},
        NameIndex(
            (name, tuple(other.title for other in skills if name in other.specialties))
            for skill in skills
            for name in skill.specialties
        ),
        NameIndex((name, trait.title) for trait in traits for name in (trait.title, *trait.aliases)),
        NameIndex((name, level.id) for level in levels for name in (level.title, *level.aliases)),
        NameIndex(
            (name, listed_item)
            for item, listed_item in (*items, *armors, *gear)
            for name in (item.title, *item.aliases, " ".join(reversed(item.title.split(", "))))
        ),
    )
