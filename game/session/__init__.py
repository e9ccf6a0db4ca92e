"""A battle being played or replayed, with no window: seats, secrets, saving and playback."""
