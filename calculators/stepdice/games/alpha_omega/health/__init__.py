"""Health, bleeding and medicine."""
