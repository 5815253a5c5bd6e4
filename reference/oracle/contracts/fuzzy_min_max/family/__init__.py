"""The contracts of IOL-GFMM, EIOL-GFMM and RFMNN."""
