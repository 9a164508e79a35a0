"""Alpha Omega."""
