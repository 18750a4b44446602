"""From a drawing to a legible curve with the same crossings in the same order."""
