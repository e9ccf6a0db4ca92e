"""The screens around a battle: title, battle list, library, settings, manual and preview."""
