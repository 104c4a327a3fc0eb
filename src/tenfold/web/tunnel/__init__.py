"""`tenfold serve --share`: a tunnel from the internet, run by one of the host's own programs."""
