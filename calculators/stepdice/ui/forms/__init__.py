"""The one form API: `bind_fields` selects fields, and the other modules render them."""
