"""What lasts from week to week in any game: the cast, scenes, house rules and narration.

`BaseGame` gives these to every game. A game wraps a decider where its rules add something.
"""
