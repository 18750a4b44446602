"""The box: what goes into it, its net, its print, and a label for one that is bought."""
