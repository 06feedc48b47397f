"""exits.py STATUS COMMAND...: succeeds if COMMAND exits with exactly STATUS."""

import subprocess
import sys

status = subprocess.call(sys.argv[2:], stderr=subprocess.STDOUT)
if status != int(sys.argv[1]):
    sys.exit(f"exit status {status}, expected {sys.argv[1]}")
