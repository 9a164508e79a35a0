"""The state of one open page, split by job."""
