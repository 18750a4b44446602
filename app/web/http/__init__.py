"""What all routes share: who is asking, and the type of a file that is sent."""
