"""Typed declarations of the values that Alpha Omega's mechanics read from its entries."""
