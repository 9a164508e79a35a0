"""The import page, and the review component that it shares with the builder and the encounter."""
