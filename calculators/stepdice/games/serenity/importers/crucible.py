"""Reads the two JSON exports of Character Crucible, another builder of Serenity characters."""

import re
from collections.abc import Iterator
from contextlib import suppress

from stepdice.errors import InputError
from stepdice.games.serenity.character.finances import Finances, calculate_finances
from stepdice.games.serenity.character.model import HouseRules, parse_character
from stepdice.games.serenity.character.point_buy import get_budgets, get_skill_price, resolve_heroic_level
from stepdice.games.serenity.importers.assembly import ImportResult, build_import_result
from stepdice.games.serenity.importers.entries import Entry, EntryKind
from stepdice.games.serenity.importers.grammar.trait_choices import resolve_trait_choices
from stepdice.games.serenity.importers.money import convert_to_credits, serialize_amount
from stepdice.games.serenity.importers.vocabulary import build_vocabulary, matches_listed_item
from stepdice.games.serenity.rule_data.characters import HEROIC_LEVELS, get_max_general_skill_die
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue, get_at_path
from stepdice.schema.scalars import parse_fraction
from stepdice.storage.format import parse_json

MAX_VALUE_COUNT = 5000
_JSON_START = re.compile(r"""[\s\ufeff]*+(?:```\w*+\s*+)?(?=\{\s*["“'}]|\[\s*[{"\]]|\[[\d\s,.]+\]\s*$)""")
_EXPORT_KEY = re.compile(r'^ *"(?:basics|generalRating)": ?[{"]', re.MULTILINE)
_SECOND_SCHEMA = "adventure_amanuensis_character"
_UNSET_VALUES = ("", "-", "none")
_TRAIT_LEVELS = {"d2": "minor", "d4": "major", "minor": "minor", "major": "major"}
# Bookkeeping, and values that follow from the rest of the character.
_IGNORED_KEYS = {
    *("id", "catalogId", "category", "source", "availability", "price"),
    "schema",
    "schemaVersion",
    "lastUpdated",
    "starterPackageId",
    "derived",
}
_NOTE_KEYS = {
    *("quote", "background", "role", "customRole", "homeworld", "customHomeworld", "notes", "note"),
    *("crewValue", "crewConnection", "crewMotivation", "moneyNotes", "starterPackageNotes"),
}
_PORTRAIT_KEYS = ("portraitDataUrl", "portraitUrl")
_DAMAGE = re.compile(r"\b\d?d\d{1,2} ?[WSB]\b")
_ARMOR_RATING = re.compile(r"\bArmor:? (\d{1,2}(?: ?W)?)")


def is_json(text: str) -> bool:
    return bool(_JSON_START.match(text) or _EXPORT_KEY.search(text))


def _is_export(data: JsonValue) -> bool:
    attributes = get_at_path(data, "attributes")
    has_attributes = isinstance(attributes, dict) and bool(attributes.keys() & {"Agility", "Alertness"})
    has_trait_lists = isinstance(get_at_path(data, "traits.assets"), list)
    has_level = get_at_path(data, "meta.heroicLevel") is not None
    return has_attributes or has_trait_lists or has_level or get_at_path(data, "schema") == _SECOND_SCHEMA


def _parse_export(text: str) -> JsonValue:
    if not _JSON_START.match(text):
        raise InputError(
            "text", "expected a whole Character Crucible export, with nothing before its first {"
        )
    try:
        data = parse_json(_JSON_START.sub("", text, count=1).rstrip("` \r\n"))
    except InputError as error:
        cause = f"{error.message[0].lower()}{error.message[1:-1]}"
        raise InputError("text", f"expected a whole Character Crucible export, but {cause}") from None
    if isinstance(data, dict) and {"format", "kind"} <= data.keys():
        raise InputError("text", "this is a Stepdice file; open it with “Import a file” where it was saved")
    if not _is_export(data):
        raise InputError("text", "this is JSON, but not a character exported from Character Crucible")
    return data


def _iter_leaves(value: JsonValue, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield the keys and the text of each value that is set."""
    if isinstance(value, dict | list) and len(keys) < 8:
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            if key not in _IGNORED_KEYS:
                yield from _iter_leaves(child, (*keys, str(key)))
    elif value is not None and (text := str(value).strip()).lower() not in _UNSET_VALUES:
        yield keys, text.encode(errors="replace").decode()


def _check_value_count(count: int) -> None:
    if count >= MAX_VALUE_COUNT:
        raise InputError("text", f"expected an export with at most {MAX_VALUE_COUNT:,} values")


def _format_label(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key.removeprefix("custom")).capitalize()


class _ExportReader:
    """Turns the export's values into entries, each with one line of a listing that stands for the file."""

    def __init__(self, rules: Rulebook, export: dict[str, JsonValue]) -> None:
        self.rules, self.vocabulary = rules, rules[build_vocabulary]
        self.entries: list[Entry] = []
        self.trait_descriptions: list[tuple[Entry, str]] = []
        # By the keys of each object, the values in it that have not been read yet.
        self.records: dict[tuple[str, ...], dict[str, str]] = {}
        for value_count, (keys, text) in enumerate(_iter_leaves(export)):
            _check_value_count(value_count)
            self.records.setdefault(keys[:-1], {})[keys[-1]] = text

    def add_entry(self, source: str, kind: EntryKind, /, **data: JsonValue) -> Entry:
        _check_value_count(len(self.entries))
        start = self.entries[-1].spans[0][1] + 1 if self.entries else 0
        self.entries.append(Entry(kind, data, source, [(start, start + len(source))]))
        return self.entries[-1]

    def _get_skill_title(self, name: str) -> str:
        statistic = self.vocabulary.statistics.find_exact(name)
        return statistic.name if statistic and statistic.kind == "skill" else name

    def _read_trait(self, trait_kind: str, record: dict[str, str]) -> None:
        name, rating, notes = record.pop("name"), record.pop("rating", ""), record.pop("notes", "")
        title, level = self.vocabulary.traits.find_exact(name), _TRAIT_LEVELS.get(rating.lower())
        source = " ".join(filter(None, [name, rating, notes and f"({notes})"]))
        note = f"Rated {rating}." if rating and not level else None
        entry = self.add_entry(
            source, "trait", name=title or name, level=level, kind=None if title else trait_kind, note=note
        )
        self.trait_descriptions.append((entry, notes))

    def _read_specialty(self, skill: str, record: dict[str, str]) -> None:
        name = next((record.pop(key) for key in ("name", "label", "specialty") if key in record), "")
        die, names = record.pop("rating", ""), self.vocabulary.specialties.get(skill)
        if name or die:
            title = (names.find_exact(name) if names else None) or name
            self.add_entry(f"{skill}/{name} {die}".strip(), "specialty", skill=skill, name=title, die=die)

    def _read_purchase(self, record: dict[str, str]) -> None:
        name, cost, statistics = record.pop("name"), record.pop("credits", None), record.get("stats", "")
        source = f"{name}, {cost} credits" if cost else name
        listed = self.vocabulary.items.find_exact(name)
        if listed and listed.kind == "gear":
            listed = None  # the record has its own price, and gear has no id
        damage, rating = _DAMAGE.search(statistics), _ARMOR_RATING.search(statistics)
        data: dict[str, JsonValue] = {"name": listed.title if listed else name, "cost": cost}
        if damage:
            entry = self.add_entry(source, "weapon", **data, damage=damage[0])
        elif rating:
            entry = self.add_entry(source, "armor", **data, rating=rating[1])
        else:
            entry = self.add_entry(source, listed.kind if listed else "gear", **data)
        if listed and listed.kind == entry.kind and matches_listed_item(self.rules, listed, entry.data):
            entry.data["id"] = listed.id
        if re.fullmatch(r"(Damage|Armor):? \w{1,5} ?\w?", statistics) and (damage or rating):
            del record["stats"]
        for key in ("stats", "note"):
            if key in record:
                self.add_entry(note := f"{name}: {record.pop(key)}", "note", value=note)

    def _read_value(self, keys: tuple[str, ...], text: str) -> None:
        key, label = (
            keys[-1],
            _format_label(next(key for key in reversed(("value", *keys)) if not key.isdecimal())),
        )
        source = f"{label}: {text}"
        match keys:
            case ("basics" | "identity", "name"):
                self.add_entry(source, "name", value=text)
            case ("basics" | "identity", "concept"):
                self.add_entry(source, "concept", value=text)
            case ("attributes", _):
                self.add_entry(source, "attribute", name=key.lower(), die=text)
            case ("skills", skill, "generalRating" | "general"):
                self.add_entry(f"{skill} {text}", "skill", name=self._get_skill_title(skill), die=text)
            case (_, "heroicLevel"):
                self.add_entry(source, "level", value=self.vocabulary.heroic_levels.find_exact(text) or text)
            case ("trackers", "plotPoints"):
                self.add_entry(source, "plot_points", value=text)
            case ("trackers", "stun" | "wounds"):
                self.add_entry(source, "stun" if key == "stun" else "wounds", value=text)
            case (_, "currentCredits"):
                self.add_entry(source, "credits", value=text)
            case ("details", "gear") | ("gear", "additional", *_):
                for line in text.splitlines():
                    if name := line.strip(" \t-•*"):
                        self.add_entry(name, "gear", name=name)
            case _ if key in _PORTRAIT_KEYS:
                self.add_entry("Portrait (a character here has no picture)", "unread")
            case _:
                is_note = key in _NOTE_KEYS or keys[0] == "notes"
                self.add_entry(source, "note" if is_note else "unread", value=source)

    def _apply_role_step(self, skill_name: str) -> None:
        """Crucible gives the role's skill a free step that the export leaves out of the skill's rating."""
        rules, title, ladder = self.rules, self._get_skill_title(skill_name), self.rules[LADDER]
        source = f"Role skill: {skill_name}"
        entries = {(entry.kind, entry.data.get("name")): entry for entry in self.entries}
        skill_entry = entries.get(("skill", title))
        dice = {str(die): die for die in ladder.dice}
        die = dice.get(skill_entry.data["die"]) if skill_entry else None
        raised_die = ladder.apply_steps(die, 1)
        if (
            raised_die is None
            or raised_die.maximum > get_max_general_skill_die(rules).maximum
            or (skill_entry and not die)
        ):
            self.add_entry(source, "note", value=source)
            return
        skill_entry = skill_entry or self.add_entry(title, "skill", name=title)
        skill_entry.data["die"] = str(raised_die)
        levels = rules[HEROIC_LEVELS]
        level_entry = entries.get(("level", None))
        level = levels.get(level_entry.data["value"] if level_entry else "") or next(iter(levels.values()))
        step_price = get_skill_price(rules, raised_die) - get_skill_price(rules, die)
        skill_points = get_budgets(rules, level, HouseRules())[1].amount + step_price
        self.add_entry(source, "house_rules", value={"skill_points": skill_points}).guesses.append(
            f"Character Crucible gives the role’s skill a free step, so {title} is {raised_die}. "
            f"A house rule of {skill_points} skill points pays for it."
        )

    def _calculate_finances(self) -> Finances:
        character = parse_character(self.rules, build_import_result(self.rules, "", self.entries).character)
        return calculate_finances(self.rules, character, resolve_heroic_level(self.rules, character))

    def _add_starting_credits(self, text: str) -> None:
        """Crucible's figure is final, while Dead Broke and Moneyed Individual multiply ours."""
        entry = self.add_entry(f"Starting credits: {text}", "starting_credits", value=text)
        finances = self._calculate_finances()
        if finances.trait_percentages and finances.starting_credits:
            with suppress(ValueError):
                entry.data["value"] = serialize_amount(parse_fraction(text) ** 2 / finances.starting_credits)

    def _add_platinum(self, text: str) -> None:
        """Without a stated balance, the character has its starting credits less its purchases."""
        source = f"Platinum: {text}"
        try:
            amount = convert_to_credits(self.rules, parse_fraction(text), "platinum")
        except ValueError:
            self.add_entry(source, "note", value=source)
            return
        finances = self._calculate_finances()
        if amount and finances.tracked_credits is None and finances.credits_after_gear:
            balance = serialize_amount(finances.credits_after_gear)
            self.add_entry(f"Credits left after purchases: {balance}", "credits", value=balance)
        if amount:
            self.add_entry(source, "credits", value=amount).add_guess(f"{amount} more credits")

    def read_entries(self) -> list[Entry]:
        deferred = {
            key: record.pop(key)
            for record in self.records.values()
            for key in ("roleSkill", "startingCredits", "platinum")
            if key in record
        }
        for keys, record in self.records.items():
            match keys:
                case ("traits", "assets" | "complications" as group, _) if "name" in record:
                    self._read_trait(group.removesuffix("s"), record)
                case ("skills", skill, "specialties", _):
                    self._read_specialty(self._get_skill_title(skill), record)
                case ("details", "purchasedGear", _) | ("gear", "purchased", _) if "name" in record:
                    self._read_purchase(record)
            for key, text in record.items():
                self._read_value((*keys, key), text)
        resolve_trait_choices(self.rules, self.entries, self.trait_descriptions)
        if "roleSkill" in deferred:
            self._apply_role_step(deferred["roleSkill"])
        if "startingCredits" in deferred:
            self._add_starting_credits(deferred["startingCredits"])
        if "platinum" in deferred:
            self._add_platinum(deferred["platinum"])
        return self.entries


def read_crucible_export(rules: Rulebook, text: str) -> ImportResult:
    """Raise InputError, with the cause, if `text` is any other JSON."""
    entries = _ExportReader(rules, _parse_export(text)).read_entries()
    return build_import_result(rules, "\n".join(entry.source for entry in entries), entries)
