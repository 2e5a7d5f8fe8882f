"""What differs between platforms. unix.py and windows.py each give these same names."""

import sys

if sys.platform == "win32":
    from adventure.terminal import windows as platform
else:
    from adventure.ui import unix as platform

# Streams
is_terminal = platform.is_terminal
escape_codes = platform.escape_codes
obeys_escape_codes = platform.obeys_escape_codes
has_data = platform.has_data
is_closed_pipe = platform.is_closed_pipe

# The keyboard
HAS_MOUSE = platform.HAS_MOUSE
get_mode, set_mode, single_keys = platform.get_mode, platform.set_mode, platform.single_keys
read_keyboard = platform.read_keyboard
read_line = platform.read_line

# The shell
on_suspend = platform.on_suspend
catch_other_stops = platform.catch_other_stops
for_the_shell = platform.for_the_shell
