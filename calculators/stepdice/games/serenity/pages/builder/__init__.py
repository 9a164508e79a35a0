"""The character builder. Each card has a module, which holds its handlers too."""
