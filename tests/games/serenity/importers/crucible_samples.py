"""An invented character in the format of Character Crucible's export."""

EXPORT = {
    "basics": {
        "name": "Ione Farrow",
        "concept": "Freight pilot",
        "quote": "Hold on.",
        "role": "Pilot",
        "customRole": "",
        "homeworld": "Ezra",
        "roleSkill": "Pilot",
        "portraitDataUrl": "",
    },
    "attributes": {
        "Agility": "d10",
        "Strength": "d6",
        "Vitality": "d6",
        "Alertness": "d8",
        "Intelligence": "d6",
        "Willpower": "-",
    },
    "traits": {
        "assets": [
            {"id": "a1", "category": "asset", "name": "Talented", "rating": "d4", "notes": "shuttle"},
            {
                "id": "a2",
                "category": "asset",
                "name": "Lightnin’ Reflexes",
                "rating": "d4",
                "source": "curated",
            },
            {"id": "a3", "category": "asset", "name": "", "rating": "none", "notes": ""},
        ],
        "complications": [
            {"id": "c1", "name": "Dead Broke", "rating": "d2", "notes": "Lost it at cards"},
            {"id": "c2", "name": "Nosy", "rating": "none"},
        ],
    },
    "skills": {
        "Pilot": {"generalRating": "d4", "specialties": [{"id": "s1", "name": "Shuttles ", "rating": "d10"}]},
        "Guns": {"generalRating": "d6", "specialties": [{"id": "s2", "label": "Pistol", "rating": "d8"}]},
        "Linguistics": {"generalRating": "d2", "specialties": [{"id": "s3", "name": "", "rating": "none"}]},
        "Craft": {"generalRating": "none", "specialties": []},
    },
    "details": {
        "startingCredits": "400",
        "currentCredits": "",
        "platinum": "25",
        "purchasedGear": [
            {"id": "g1", "catalogId": "x", "name": "Pistol", "credits": 18, "stats": "Damage d6 W"},
            {"id": "g2", "name": "Lined coat", "credits": 30, "stats": "Armor 2W", "note": "Brown"},
            {"id": "g3", "name": "Multiband", "credits": 4.8, "availability": "E"},
        ],
        "gear": "Flight jacket\n- Dice",
        "notes": "Owes Badger.",
    },
    "trackers": {"plotPoints": 5, "stun": 2, "wounds": 1},
    "meta": {"heroicLevel": "Greenhorn", "lastUpdated": None},
}
