"""The Daily: play with a purse of its own, which never touches a balance or the record."""
