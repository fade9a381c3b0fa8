"""What is said about past rounds."""
