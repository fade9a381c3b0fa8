"""plotext, imported without side effects. It is slow to load, so import this only when a chart is drawn."""

import subprocess

__all__ = ["plotext"]

# On Windows, plotext starts cmd.exe as it loads, which resets the console under the running app.
_call, subprocess.call = subprocess.call, lambda *_, **__: 0
try:
    import plotext
finally:
    subprocess.call = _call
