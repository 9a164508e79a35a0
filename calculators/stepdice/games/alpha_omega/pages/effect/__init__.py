"""The Effect builder."""
