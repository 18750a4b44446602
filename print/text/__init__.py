"""Text in any script: clusters, direction, line breaks, the search for a font, and shaping."""
