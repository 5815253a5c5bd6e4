"""The results that the paper's prose states. Our copy has lost its tables."""

ALPHA = 0.05
IMPROVED = 12
UNIMPROVED = ("ionosphere", "bupa", "vehicle")
EMPTY_ON_IONOSPHERE = ("RNGE", "MSEditB")
RETENTION = {"GGE": "0.35 to 0.95", "MSEditB": "0.63 to 0.992"}
KEEP_FEWEST = "GGE, MSEditB"
