"""The saved file, its backups, and the cache of the record's sums."""
