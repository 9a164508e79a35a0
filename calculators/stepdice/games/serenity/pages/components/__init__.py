"""The result components that several pages share."""
