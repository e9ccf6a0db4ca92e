"""The machinery that every rule set runs on. `docs/architecture.md` is the guided tour."""

import gc

# A battle makes small objects by the million, and hardly a cycle. Looking for cycles after every
# 700, as Python does unless told, takes a sixth of its time.
gc.set_threshold(max(30_000, gc.get_threshold()[0]), max(40, gc.get_threshold()[1]))
