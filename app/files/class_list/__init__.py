"""Class lists as people save them, read by a rule of three sentences.

The entrants stand under the headings for first and last name, or for the name, or one on each
line. Titles above the first name, numbering and hidden rows don't play, and `Last, First` prints
first name first. Where a column or a line could mean something else, the reader asks.
"""

from .reading import Reading, look_at, read_class_list
from .table import MOST_BYTES

__all__ = ["MOST_BYTES", "Reading", "look_at", "read_class_list"]
