"""Players that are not people. Each is a pure function of its view and the decision."""
