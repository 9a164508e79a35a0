"""Dice notation, step ladders, exact distributions and rolling. Knows no game."""
