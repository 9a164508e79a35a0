"""Worked examples and worked fights, whose numbers the mechanics compute during the build."""
