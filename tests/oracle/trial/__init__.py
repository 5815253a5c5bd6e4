"""A blind trial of the oracle: optimised programs, and bugs to plant in them.

A language model wrote these programs and bugs without sight of the oracle's generators.

Each program is a function from a case to an answer.
"""
