"""The generated data and pages behind search, rule previews and the game master's screen."""
