"""What every table is made of: a screen, and a panel that says what it is being used for."""
