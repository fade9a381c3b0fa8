"""Speed, theme and the other preferences."""
