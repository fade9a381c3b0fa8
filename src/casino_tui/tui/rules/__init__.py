"""A table's rules, and their editor."""
