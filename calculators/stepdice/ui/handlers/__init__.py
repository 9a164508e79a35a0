"""The event handlers that every page has."""
