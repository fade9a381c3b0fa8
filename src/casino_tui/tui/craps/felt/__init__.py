"""The full craps table."""
