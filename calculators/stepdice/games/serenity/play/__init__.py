"""The commands on one character in play, which the sheet and the encounter share, and their events."""
