"""The results that the paper's prose states. Our copy has lost its tables."""

ALPHA = 0.05
IMPROVED = 12
UNIMPROVED = ("ionosphere", "bupa", "vehicle")
EMPTIERS = ("RNGE", "MSEditB")
RETENTION = {"GGE": ("0.35", "0.95"), "MSEditB": ("0.63", "0.992")}
SMALLEST = ("GGE", "MSEditB")
