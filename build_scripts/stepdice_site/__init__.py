"""Builds the site from the rule sources."""
