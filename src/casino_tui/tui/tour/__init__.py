"""The Tour: its front page, the route, the tables and the ending."""
