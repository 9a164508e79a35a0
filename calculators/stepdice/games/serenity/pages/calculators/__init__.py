"""One module for each calculator. Each defines `PAGE`."""
