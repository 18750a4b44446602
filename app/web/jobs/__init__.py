"""From an order in the page to its preview and its download."""
