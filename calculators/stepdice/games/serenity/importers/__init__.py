"""Importing a character from a stat block or from another tool's file, and writing a stat block."""
