"""What is said about craps."""
