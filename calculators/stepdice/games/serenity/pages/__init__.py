"""Serenity’s pages: their inputs, handlers and rendering."""
