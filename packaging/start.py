"""The script that PyInstaller freezes."""

# pyright knows our folders only by their own names.
from kitgen.app.launcher import main  # pyright: ignore[reportMissingImports]

main()
