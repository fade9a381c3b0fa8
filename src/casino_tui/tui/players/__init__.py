"""The saved players, and the cashier."""
