"""The script that PyInstaller freezes."""

from kitgen.app.launcher import main

main()
