"""One module for each calculator, which defines its `PAGE`."""
