"""The browser page. Its routes serve that page, and are no interface for other programs."""
