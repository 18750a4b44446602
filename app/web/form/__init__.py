"""What the page's form offers, and how it shows what is wrong."""
