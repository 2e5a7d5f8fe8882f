"""Runs on Windows: the command, watched from inside its own process.

Wine's console does not draw escape codes, so its mode is noted instead, in modes.json. And when a
file called event appears, the console event with that number is raised, as Windows would raise it.
"""

import ctypes
import json
import msvcrt
import os
import runpy
import sys
import threading
import time
from pathlib import Path

CLOSE_EVENT, KILLED = 2, 99
kernel = ctypes.windll.kernel32
console = ctypes.c_void_p(msvcrt.get_osfhandle(os.dup(1)))


def mode():
    number = ctypes.c_ulong()
    kernel.GetConsoleMode(console, ctypes.byref(number))
    return number.value


def watched(write):
    def noting_the_mode(text):
        if "\x1b" in text:
            modes["with codes"].append(mode())
        return write(text)

    return noting_the_mode


def raise_events():
    while not (os.path.exists("event") and (event := Path("event").read_text())):
        time.sleep(0.05)
    ctypes.windll.kernelbase.CtrlRoutine(int(event))
    if int(event) == CLOSE_EVENT:
        os._exit(KILLED)


modes = {"before": mode(), "with codes": []}
sys.stdout.write = watched(sys.stdout.write)
sys.stdout.writelines = lambda lines: [sys.stdout.write(line) for line in lines]
threading.Thread(target=raise_events, daemon=True).start()
try:
    runpy.run_module("adventure", run_name="__main__")
finally:
    Path("modes.json").write_text(json.dumps(modes | {"after": mode()}))
