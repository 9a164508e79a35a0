"""Dice pools: building them from dice and steps, their exact odds, and rolling them."""
