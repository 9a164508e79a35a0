"""Limits that the mechanics and the pages of every game share."""

MAX_COMBATANT_COUNT = 60
