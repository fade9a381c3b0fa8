"""What is said about blackjack."""
