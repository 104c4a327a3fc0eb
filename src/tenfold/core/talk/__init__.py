"""Talk at any table: voices, notes, free rolls and handouts, and changing what was said.

None of it changes the state of a game, except that corrected words change wherever they are held.
"""
