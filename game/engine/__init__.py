"""The machinery that every rule set runs on. `docs/architecture.md` is the guided tour."""
