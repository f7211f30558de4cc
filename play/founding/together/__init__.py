"""The founding as a scene at the table: one question at a time, on which players vote and a GM decides.

Decisions wait until their step has no question left. The step is then taken by the guide's own move, so
a GM can change between the table and the guide's forms at any point.
"""
