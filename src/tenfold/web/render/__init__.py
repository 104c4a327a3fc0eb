"""Drawing a table for one seat."""
