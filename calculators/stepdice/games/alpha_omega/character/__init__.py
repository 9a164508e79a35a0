"""A saved character, the values derived from it, and the sheet's commands."""
