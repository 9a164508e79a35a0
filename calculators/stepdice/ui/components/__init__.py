"""Reusable pieces of HTML."""
