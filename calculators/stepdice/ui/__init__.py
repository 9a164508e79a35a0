"""Page types, forms, components and the event dispatcher. Knows no game."""
