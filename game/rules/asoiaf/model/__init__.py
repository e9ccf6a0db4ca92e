"""What exists in a battle: pieces, records, events and the words for them."""
