"""Attacks, range, damage and criticals."""
