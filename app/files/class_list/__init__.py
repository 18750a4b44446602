"""Class lists as people save them. Nothing but the names leaves this package."""

from .reading import MOST_BYTES, ClassList, read_class_list

__all__ = ["MOST_BYTES", "ClassList", "read_class_list"]
