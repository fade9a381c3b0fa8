"""The lab: a question, and its answer."""
