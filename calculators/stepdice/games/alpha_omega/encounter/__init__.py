"""A fight's state, commands and events."""
