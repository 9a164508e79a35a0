"""Alpha Omega's pages: their inputs, handlers and rendering."""
