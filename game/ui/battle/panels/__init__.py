"""The parts of the battle screen. Each draws a frame, and changes nothing."""
