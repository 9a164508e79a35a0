"""Dice pools, checks, Active Segments and the split of a pool among actions."""
