"""The puzzle book for a print-on-demand service: its inside and its cover, in millimetres."""
