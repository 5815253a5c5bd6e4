"""Ranked modelling on feature vectors with missing values.

L. Bobrowski, "Ranked modelling on feature vectors with missing values". Our copy names
no venue or year, and has lost every displayed formula. All 31 are reconstructed from
the prose around them, and each says how sure it is. The examples are ours.

Indices start at 0 here and at 1 in the paper. An object is a row with None for each
missing value, and the pair (j, k) says that object k follows object j.

The method looks for weights w such that the weighted sum y = w·x puts the objects on a
line in the order that the pairs ask for. We call y the object's place.

In the order of the paper, the modules are `relations`, `line`, `equalization`,
`enlargement`, `criterion`, `steps`, `exchange`, `theorems`, `sequences` and
`classifier`.
"""
