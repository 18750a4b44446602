"""A message in a window. Windows and macOS have one built in; elsewhere Tk draws it."""

from __future__ import annotations

import atexit
import gc
import subprocess
import sys

IN_FRONT_WITH_ICON = 0x10040  # MB_SETFOREGROUND | MB_ICONINFORMATION
# The words come as arguments, so that none is read as script.
MAC_DIALOG = """on run texts
activate
display dialog (item 2 of texts) with title (item 1 of texts) buttons {item 3 of texts} ¬
default button 1
end run"""
LINE_LETTERS = 56


def show(title: str, text: str, detail: str, button: str) -> None:
    """Wait until it is closed. It also goes when the program ends."""
    whole = f"{text}\n\n{detail}".strip()
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, whole, title, IN_FRONT_WITH_ICON)
    elif sys.platform == "darwin":
        dialog = subprocess.Popen(["/usr/bin/osascript", "-e", MAC_DIALOG, title, whole, button])
        atexit.register(dialog.kill)
        dialog.wait()
    else:
        _show_with_tk(title, text, detail, button)
        gc.collect()  # Tcl aborts the program if another thread frees its interpreter


def _show_with_tk(title: str, text: str, detail: str, button: str) -> None:
    import tkinter as tk
    from tkinter import font

    root = tk.Tk(className="kitgen")
    root.title(title)
    root.configure(background="white", padx=24, pady=20)
    root.resizable(False, False)
    letters = font.nametofont("TkDefaultFont")
    letters.configure(size=12)
    width = LINE_LETTERS * letters.measure("0")
    label = tk.Label(root, text=text, wraplength=width, justify="left", background="white")
    label.pack(anchor="w")
    if detail:
        lines = 1 + int(1.2 * letters.measure(detail) / width)  # with room for ragged ends
        box = tk.Text(root, font=letters, width=LINE_LETTERS, height=lines, wrap="word")
        box.insert("1.0", detail)
        box.configure(state="disabled", background="#eef2f8", relief="flat", padx=8, pady=8)
        box.bind("<Button-1>", lambda _: box.focus_set())  # so that it can be copied
        box.pack(pady=(12, 0))
    tk.Button(root, text=button, command=root.destroy, padx=20).pack(anchor="e", pady=(16, 0))
    for key in ("<Return>", "<Escape>"):
        root.bind(key, lambda _: root.destroy())

    def wake() -> None:
        root.after(200, wake)  # Python hears a signal only when Tk calls it

    wake()
    root.report_callback_exception = lambda *_: root.destroy()
    root.eval("tk::PlaceWindow . center")
    root.mainloop()
