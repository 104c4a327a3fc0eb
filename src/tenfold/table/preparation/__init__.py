"""What a campaign keeps beside its log: scenes, templates, pictures and journals.

None of it is play. It adds nothing to the chronicle, and Undo leaves it alone.
"""
