"""The compiler from YAML rule sources and house rules to entries and rules.json."""
