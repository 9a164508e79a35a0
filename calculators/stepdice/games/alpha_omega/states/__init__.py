"""The seven States, lost sleep and withdrawal."""
