"""Pictures and reports of a battle."""
