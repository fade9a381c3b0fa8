"""Card counting for any rules: the systems, their index plays, bet ramps, and what they ask of a bankroll."""
