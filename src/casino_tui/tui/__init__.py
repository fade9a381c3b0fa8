"""The full-screen app. It knows no rule of play: it turns keys into commands, and draws what comes back."""

import os

# Textual reads these when it is imported.
# Under the kitty protocol a lone Shift is a key, and an input method's text can arrive as stray keys.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
os.environ.setdefault("TEXTUAL_FPS", "250")
