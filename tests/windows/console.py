"""Runs on Windows: the command, watched from inside its own process.

Wine's console lacks three things, which are made up for here.

- It does not draw escape codes, so its mode is noted instead, in modes.json.
- When a file called event appears, the console event with that number is raised.
- It does not pass on arrows and clicks as escape codes. So when a file called codes appears, its
  text is put into the console's input, as Windows would put it there.
"""

import ctypes
import json
import msvcrt
import os
import runpy
import struct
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


def send_codes():
    while not (os.path.exists("codes") and (codes := Path("codes").read_text())):
        time.sleep(0.05)
    # Each INPUT_RECORD is a key that goes down once, with a character and no key code.
    records = b"".join(struct.pack("<IiHHHHI", 1, 1, 1, 0, 0, ord(code), 0) for code in codes)
    keyboard = ctypes.c_void_p(msvcrt.get_osfhandle(0))
    kernel.WriteConsoleInputW(keyboard, records, len(codes), ctypes.byref(ctypes.c_ulong()))


modes = {"before": mode(), "with codes": []}
sys.stdout.write = watched(sys.stdout.write)
sys.stdout.writelines = lambda lines: [sys.stdout.write(line) for line in lines]
threading.Thread(target=raise_events, daemon=True).start()
threading.Thread(target=send_codes, daemon=True).start()
try:
    runpy.run_module("adventure", run_name="__main__")
finally:
    Path("modes.json").write_text(json.dumps(modes | {"after": mode()}))
