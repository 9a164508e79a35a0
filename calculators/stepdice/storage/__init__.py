"""The versioned format of autosaves, files and links, and the store that holds them."""
