"""The window. It draws what a rule set describes, and never asks which rule set that is."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
