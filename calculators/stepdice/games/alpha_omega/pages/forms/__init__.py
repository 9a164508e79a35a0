"""Form layouts and widgets that several pages share."""
