"""A scenario with all its files, as one zip file to send to a friend."""
