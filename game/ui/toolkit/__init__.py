"""What every screen is built from: a canvas, widgets, input and the theme."""
