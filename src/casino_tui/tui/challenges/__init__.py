"""The Daily and the Tour on screen."""
