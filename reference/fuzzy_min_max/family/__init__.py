"""The wider fuzzy min-max family: four methods beyond those of the comparative study.

We have not read their articles in full. We had the abstracts, one printed algorithm,
and two programs by the study's authors: their research code (UTS-AAi/IOL-GFMM and
UTS-AAi/open-gfmm), and their library hyperbox-brain 0.1.6. No code is taken from
either. So a docstring here opens with the name of its method, in place of an equation's
number, and says where its rule comes from.

The boxes, the memberships and the size test are those of the package above.

Read the modules in the order `counts`, `ties`, `improved`, `acceleration`, `tallies`,
`mixed`, `refined`, `draws` and `ensemble`.
"""
