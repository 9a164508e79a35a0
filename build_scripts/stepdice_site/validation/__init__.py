"""The checks of `stepdice check`, on compiled entries."""
