"""The game master's page for running a fight."""
