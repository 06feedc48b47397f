"""fake.py PATH COMMAND: makes PATH a tool that runs a shell command.

The command finds the tool's arguments in "$@".
"""

import pathlib
import sys

tool = pathlib.Path(sys.argv[1])
tool.parent.mkdir(parents=True, exist_ok=True)
tool.write_text(f"#!/bin/sh\n{sys.argv[2]}\n")
tool.chmod(0o755)
