"""The browser page. Its routes serve that page alone, and are no interface for other programs."""
