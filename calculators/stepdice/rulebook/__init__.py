"""Rule entries, typed declarations of what the mechanics read, and house-rule overrides."""
