"""What the drills ask and explain."""
