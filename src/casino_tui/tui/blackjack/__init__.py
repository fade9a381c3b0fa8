"""The blackjack table, its coach and its chart."""
