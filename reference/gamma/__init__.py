"""The Gamma classifier, and instance selection for it.

Antón-Vargas, Villuendas-Rey and López-Yáñez, "Instance Selection to Improve Gamma
Classifier", Polibits 54 (2016), doi:10.17562/PB-54-9.

Our copy of the paper has its text, but no equation, figure or table. So every formula
here is a reconstruction, and its docstring names the source. Indices start at 0.

In the order of the paper, the modules are `condensing`, `genetic`, `alvot`,
`operators`, `coding`, `classifier`, `similarity`, `graphs`, `editing`,
`common.accuracy` and `evaluation.signed_rank`.
"""
