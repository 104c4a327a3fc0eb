"""What any game's lab shares: runs, workers, grids, intervals and reports."""
