"""One package for each game. The games never import each other."""
