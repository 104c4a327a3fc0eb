"""What happened in real play, counted from a table's log."""
