"""Starting the server, and what every request passes on its way in."""
