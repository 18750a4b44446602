"""What the server keeps for its visitors, in memory alone."""
