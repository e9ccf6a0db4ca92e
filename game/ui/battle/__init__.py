"""The battle screen, for live play and for replays."""
