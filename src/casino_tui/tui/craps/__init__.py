"""The craps tables."""
