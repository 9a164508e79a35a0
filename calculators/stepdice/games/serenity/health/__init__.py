"""Injuries, the checks and treatments that they call for, recovery, and hazards."""
