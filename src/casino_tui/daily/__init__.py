"""The Daily: scored hands with a purse of their own, which never touch a balance or the record."""
