"""A fight of many combatants: its saved state, its commands and its events."""
