"""Falls, vehicle maneuvers, heavy objects and materials."""
