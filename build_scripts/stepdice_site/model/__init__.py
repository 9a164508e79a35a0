"""The read-only model of a site, from which validation and page generation work."""
