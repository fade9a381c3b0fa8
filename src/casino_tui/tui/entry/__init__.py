"""The way in: a name and a balance."""
