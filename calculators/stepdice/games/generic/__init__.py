"""Pages that need no rule data, so that every game can use them."""
