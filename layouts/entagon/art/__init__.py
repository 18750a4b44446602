"""Pictures of single things, each drawn about its own origin."""
