"""The peer for a board: a random 30-crossing knot from spherogram, drawn smooth by plink."""

import json
import sys
import tkinter

import plink
import spherogram

link = spherogram.random_link(30, num_components=1, initial_map_gives_link=True, alternating=True)
canvas = tkinter.Canvas(tkinter.Tk(), width=500, height=500)
viewer = plink.LinkViewer(
    canvas, spherogram.links.orthogonal.OrthogonalLinkDiagram(link).plink_data()
)
viewer.smoother.set_polylines(viewer.polylines())
viewer.smoother.save_as_svg("knot.svg")
json.dump([arc.bezier() for arc in viewer.smoother.curves], sys.stdout)  # to measure its legibility
