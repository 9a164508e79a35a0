"""The form layouts and form sections that several pages share."""
