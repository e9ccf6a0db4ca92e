"""What can be learnt from a battle, with no window."""
