"""The Tour: a run of tables, with a charm to choose before each."""
