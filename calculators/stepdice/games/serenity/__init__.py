"""The Serenity RPG (Cortex Classic)."""
