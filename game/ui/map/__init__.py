"""The map on screen: painted ground, counters and overlays, under a camera."""
