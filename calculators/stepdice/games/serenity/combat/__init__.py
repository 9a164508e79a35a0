"""Attacks and maneuvers: their dice, their damage, and their exact odds."""
