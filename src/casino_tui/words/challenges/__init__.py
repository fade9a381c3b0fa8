"""What is said about the Daily and the Tour."""
