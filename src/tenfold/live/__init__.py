"""Tables at play, with no transport: rooms, rosters, quotas and the computer's turns."""
