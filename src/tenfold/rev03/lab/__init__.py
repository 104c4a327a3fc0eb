"""Rev03 in the lab: fights played out, and duels solved."""
