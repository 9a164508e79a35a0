"""The productions of the stat block grammar. `parser` applies them in order."""
