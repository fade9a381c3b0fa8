"""The Daily on screen."""
