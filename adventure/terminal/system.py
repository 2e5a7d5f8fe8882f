"""What differs between platforms. unix.py and windows.py each give these same names."""

import sys

if sys.platform == "win32":
    from adventure.terminal import windows as platform
else:
    from adventure.terminal import unix as platform

is_terminal = platform.is_terminal
escape_codes = platform.escape_codes
obeys_escape_codes = platform.obeys_escape_codes
has_data = platform.has_data
is_closed_pipe = platform.is_closed_pipe
catch_other_stops = platform.catch_other_stops
let_keys_signal = platform.let_keys_signal
on_suspend = platform.on_suspend
suspend = platform.suspend
for_the_shell = platform.for_the_shell
