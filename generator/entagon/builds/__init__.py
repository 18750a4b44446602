"""The ways to make a physical gon and join it to its neighbours, a module for each.

`method` has their base class, and `build` lists them. Lengths are millimetres.
"""
