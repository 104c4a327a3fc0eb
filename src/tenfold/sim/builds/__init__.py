"""Searching for the best sheet that some points can buy.

`search` leads: it has `sheets.Sheets` list the kinds of sheet, `casting` put each into the scene,
and `judging` play them off. `result` is what it found.
"""
