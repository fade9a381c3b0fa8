"""What the courses ask and explain."""
