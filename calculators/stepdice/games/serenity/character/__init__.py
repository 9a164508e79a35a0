"""A character: the saved model, creation, validation and advancement."""
