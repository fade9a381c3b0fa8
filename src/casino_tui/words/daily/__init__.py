"""What is said about the Daily."""
