"""One character in many layouts. The layouts are invented, and their readings are model-labelled."""

from stepdice import calculate
from stepdice.library import load_default_library

RULES = load_default_library().get_rulebook("serenity.import")
EXPECTED_ATTRIBUTES = {
    "agility": "d8",
    "strength": "d6",
    "vitality": "d10",
    "alertness": "d4",
    "intelligence": "d12+d2",
    "willpower": "d12",
}
EXPECTED_SKILLS = {
    "Athletics": {"die": "d4"},
    "Guns": {"die": "d6", "specialties": {"Pistols": "d10", "Rifles": "d8"}},
    "Mechanical Engineering": {"die": "d6", "specialties": {"Engines": "d12"}},
}
EXPECTED_TRAITS = [
    ("Allure", "minor"),
    ("Tough as Nails", "major"),
    ("Things Don't Go Smooth", "minor"),
    ("Owes Money", "major"),
]

ATTRIBUTE_LAYOUTS = [
    "Agility: d8\nStrength: d6\nVitality: d10\nAlertness: d4\nIntelligence: d12+d2\nWillpower: d12",
    "Agi d8 Str d6 Vit d10 Ale d4 Int d12 + d2 Wil d12",
    "AGL 8, STR 6, VIT 10, ALT 4, INT 14, WP 12",
    "Attributes (54 pts): Agi. 1d8; Str. 1d6; Vit. 1d10; Ale. 1d4; Int. 1d12+1d2; Will 1d12.",
    "d8 Agility\nd6 Strength\nd10 Vitality\nd4 Alertness\nd12+d2 Intelligence\nd12 Willpower",
    "AGI STR VIT ALE INT WIL\nd8 d6 d10 d4 d12+d2 d12",
    "| Agi | Str | Vit | Ale | Int | Wil | LP |\n|:--:|---|---|---|---|---|---|\n"
    "| d8 | d6 | d10 | d4 | d12+2 | d12 | 26 |",
    "Agility\td8\tAlertness\td4\nStrength\td6\tIntelligence\td12+d2\nVitality\td10\tWillpower\td12",
    "Agility\nd8\nStrength\nd6\nVitality\nd10\nAlertness\nd4\nIntelligence\nd12+d2\nWillpower\nd12",
    "Agility\nStrength\nVitality\nAlertness\nIntelligence\nWillpower\nd8\nd6\nd10\nd4\nd12+d2\nd12",
    "Attributes\nd8\nAgility\nd6\nStrength\nd10\nVitality\nd4\nAlertness\nd12+d2\nIntelligence\nd12\n"
    "Willpower",
    "[b][u]Attributes[/u][/b]\n[b]Agility:[/b] d8 [b]Strength:[/b] d6 [b]Vitality:[/b] d10\n"
    "[color=#aa0000]Alertness[/color] d4 [i]Intelligence[/i] d12+d2 [size=3]Willpower[/size] d12",
    "## Attributes\n* **Agility** d8\n* **Strength** d6\n* *Vitality* d10\n* _Alertness_ d4\n"
    "* `Intelligence` d12+d2\n* Willpower d12",
    "Agility......d8 (8)\nStrength.....d6 (6)\nVitality - d10 (10 pts)\nAlertness = d4\n"
    "Intellegence — d12+d2\nWill Power (d12)",
    "<table><tr><th>Agility</th><td>d8</td></tr><tr><th>Strength</th><td>d6</td></tr></table>"
    "<p>Vitality&nbsp;d10<br>Alertness d4<br/>Intelligence d12+d2<br />Willpower d12</p>",
    "Agility d8/Strength d6/Vitality d10/Alertness d4/Intelligence d12+d2/Willpower d12\n"
    "Initiative (Agi + Ale): d8+d4  Life Points (Vit + Wil): 26\nEndurance: Vitality + Willpower = d10+d12",
    "Attribute,Die\nAgility,d8\nStrength,d6\nVitality,d10\nAlertness,d4\nIntelligence,d12+d2\nWillpower,d12",
]
SKILL_LAYOUTS = [
    "Skills Athletics d4, Guns d6 (Pistols d10,\nRifles d8), Mechanical\nEngineering d6/\nEngines d12.",
    "Athletics d4\nGuns d6\n  Pistols d10\n  Rifles d8\nMechanical Engineering d6\n  Engines d12",
    "Athletics d4\nGuns d6\nPistols d10\nRifles d8\nMechanical Engineering d6\nEngines d12",
    "Skills: Athletics d4, Guns d6 (Pistols d10, Rifles d8), Mech. Eng. d6 [Engines d12].",
    "Skills Athletics d4; Guns d6/Pistol d10/Rifle d8; Mechanical Eng d6/Engines d12",
    "Athletics d4 / Guns d6 / Pistols d10 / Rifles d8 / Mechnical Engeneering d6 / Engines d12",
    "Athletics d4\nGuns d6\nGuns/Pistols d10\nGuns: Rifles d8\nMechanical Engineering d6\n"
    "Mechanical Engineering (Engines) d12",
    "Athletics d4\nGuns d6: Pistols d10, Rifles d8\nMechanical Engineering/Engines d6/d12",
    "d4 Athletics\nd6 Guns (d10 Pistols, d8 Rifles)\nd6 Mechanical Engineering\n- d12 Engines",
    "| Skill | Die | Specialty | Die |\n|---|---|---|---|\n| Athletics | d4 | | |\n"
    "| Guns | d6 | Pistols | d10 |\n"
    "| | | Rifles | d8 |\n| Mechanical Engineering | d6 | Engines | d12 |",
    "[spoiler=Skills][list][*]Athletics d4[*]Guns d6[list][*]Pistols d10[*]Rifles d8[/list]"
    "[*]Mechanical Engineering d6[list][*]Engines d12[/list][/list][/spoiler]",
    "Guns d6          Athletics d4\n  Pistols d10\n  Rifles d8\nMechanical Engineering d6\n  Engines d12",
    "Skills: Guns d6, Athletics d4, Mechanical Engineering d6 (Engines d12)\n"
    "Specialties: Pistols d10, Rifles d8",
    "== SKILLS (68) ==\n1. Athletics 4\n2. Guns 6 (Pistols 10, Rifles 8)\n"
    "3. Mechanical Engineering 6 (Engines 12)",
    "-Athletics: d4\n-Guns: d6\n--Pistols: d10\n--Rifles: d8\n-Mechanical Engineering: d6\n"
    "--Specialty: Engines d12",
    "Athletics d4\nGuns d6\nPistols (Guns) d10\nGuns Rifles d8\nMechanical Engineering d6/d12 Engines",
]
TRAIT_LAYOUTS = [
    "Traits Allure (Minor Asset), Tough as Nails (Major Asset), Things Don't Go\n"
    "Smooth (Minor Complication), Owes Money (Major Complication).",
    "Allure Minor Asset - She turns heads in any harbor. Tough as Nails Major Asset - She gets up again.\n"
    "Things Don't Go Smooth Minor Complication - Ask the others. Owes Money Major Complication - Lots.",
    "Allure (Minor)\nTough as Nails (Major)\nThings Don't Go Smooth (Minor)\nOwes Money (Major)",
    "Assets: Allure [minor], Tough as Nail [major]. Complications: Things Dont Go Smooth [minor], Owes "
    "Money [major].",
    "Assets\nAllure - Minor\nTough as Nails – Major\n\nComplications\nThings Don’t Go Smooth, minor\n"
    "Owes Money: Major",
    "Minor Assets: Allure\nMajor Assets: Tough as Nails\nMinor Complications: Things Don't Go Smooth\n"
    "Major Complications: Owes Money",
    "Assets:\nMinor:\n- Allure\nMajor:\n- Tough as Nails\nComplications:\nMinor: Things Don't Go Smooth\n"
    "Major: Owes Money",
    "Minor Allure, Major Tough as Nails, Minor Things Don't Go Smooth, Major Owes Money",
    "Allure (Minor Asset) Tough as Nails (Major Asset) Things Don't Go Smooth (Minor Complication) Owes "
    "Money (Major Complication)",
    "Traits: Allure (min) / Tough as Nails (maj) / Things Don't Go Smooth (min) / Owes Money (maj)",
    "• Allure (Minor): +2 steps, if looks matter, loyal or not\n   ◦ Easy on the eye\n"
    "• Tough as Nails (Major)\n   ◦ +4 Life Points\n"
    "• Things Don't Go Smooth (Minor)\n• Owes Money (Major)\n   ◦ Badger",
    "Trait\tLevel\nAllure\tMinor\nTough as Nails\tMajor\nThings Don't Go Smooth\tMinor\nOwes Money\tMajor",
    "Assets & Complications\nAllure (-2)\nTough as Nails (-4)\nThings Don't Go Smooth +2\nOwes Money (+4)",
    "Allure\nMinor\nTough as Nails\nMajor\nThings Don't Go Smooth\nMinor\nOwes Money\nMajor",
    "[b]Assets[/b]: [i]Alure[/i] (Minor) and Tough as Nails (Major)\n"
    "**Flaws:** Things Don't Go Smooth (Minor); Owes Money (Major)",
    "Minor | Allure\nMajor | Tough as Nails\nMinor | Things Don't Go Smooth\nMajor | Owes Money",
]


def import_text(text):
    return calculate("serenity.import", {"text": text})


def import_character(text):
    return import_text(text)["character"]


def list_trait_levels(character):
    return [(trait["name"].replace("’", "'"), trait.get("level")) for trait in character["traits"]]


AMBIGUOUS_TEXTS = [
    *(
        "<img src=x onerror=a>",
        "Guns d6",
        "Allure (Major)",
        "a, b; c: d",
        "«x» \\",
        "*A_b*",
        "[b]",
        "Veteran",
        "ZERO-G",
    ),
    *(
        "Minor",
        "李小龙",
        "Skills",
        "Pistol",
        "none",
        "Old Bess",
        "2",
        "😀",
        "Ida O’Neil",
        "&amp;",
        "Perceptive",
        "d8",
    ),
]


def generate_ambiguous_character(rng):
    def pick_text():
        return rng.choice(AMBIGUOUS_TEXTS)

    def pick_name():
        return rng.choice([text for text in AMBIGUOUS_TEXTS if text != "😀"])

    return {
        "name": pick_text(),
        "concept": pick_text(),
        "level": "big-damn-hero",
        "attributes": EXPECTED_ATTRIBUTES,
        "skills": EXPECTED_SKILLS
        | {
            pick_name(): {"die": "d6", "specialties": {pick_text(): "d8"}},
            "Covert": {"specialties": {pick_text(): "d4"}},
        },
        "traits": [
            {
                "name": "Talented",
                "level": "major",
                "choice": rng.choice(["Guns/Pistols", "Pistols", pick_text()]),
            },
            {
                "name": pick_name(),
                "kind": "asset",
                "choice": pick_text(),
                "effects": [{"steps": -2, "attribute": "agility", "situation": pick_text()}],
            },
            {
                "name": "Credo",
                "level": "minor",
                "choice": pick_text(),
                "note": f"{pick_text()}\n{pick_text()}",
            },
            {"name": "Hooked", "level": "major", "note": pick_text()},
            {"name": pick_name(), "level": rng.choice(["minor", "huge"])},
        ],
        "weapons": [
            "pistol",
            "combat-knife",
            pick_text(),
            {"name": pick_text(), "damage": "d8 W", "burst": False, "special": ["bullets", "burns"]},
        ],
        "armor": ["plate-vest", "4 W", {"name": pick_text(), "rating": "3 W", "agility_steps": -1}],
        "gear": [{"name": pick_text()}, {"name": pick_text(), "count": 3, "cost": 0.25}],
        "starting_credits": 2000,
        "credits": -12.5,
        "plot_points": 0,
        "notes": f"{pick_text()}\n\n  {pick_text()}\nAgility d4",
        "house_rules": {"attribute_points": 60, "trait_limits": False, "extra_actions": "in-order"},
        "injuries": {"stun": 3, "wounds": 4, "painkillers": True},
        "stowed": ["Plate vest"],
        "situations": ["hooked:withdrawal"],
        "used": {"leadership:uses": 1},
        "advancement": [
            {"points": 90, "note": pick_text()},
            {"kind": "attribute", "name": "agility"},
            {"kind": "skill", "name": "Guns", "specialty": "Pistols"},
            {"kind": "skill", "name": "Guns", "specialty": "Shotguns"},
            {"kind": "skill", "name": "Pilot"},
            {"kind": "complication", "name": "Hooked"},
        ],
    }
