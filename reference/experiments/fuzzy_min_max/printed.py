"""Values read from the curves in the authors' two supplements.

Those for θ are coordinates in a vector drawing, hyperbox-size-changing.pdf, so each is
good only to the plot's resolution. Yeast is left out, since its curve comes from
another split. Those for σ are read from bitmaps, in similarity-threshold-changing.pdf.
"""

from dataclasses import dataclass

THETAS = (0.06, 0.16, 0.26, 0.36, 0.46, 0.56, 0.66, 0.76)


@dataclass(frozen=True)
class Curve:
    """Boxes and wrong rows at each θ, and the resolution of the two plots."""

    boxes: tuple[float, ...]
    errors: tuple[float, ...]
    resolution: tuple[float, float]
    thetas: tuple[float, ...] = THETAS


CURVES = {
    "circle": Curve(
        (208.9, 59.9, 30.8, 17.1, 15.4, 8.6, 10.3, 6.8),
        (9.1, 9.1, 15.9, 18.8, 13.9, 34.0, 25.9, 28.8),
        (2.6, 0.7),
    ),
    "complex9": Curve(
        (204.9, 52.1, 27.8, 20.8, 13.9, 13.9, 13.9, 10.4),
        (0.0, 4.8, 11.7, 53.9, 83.8, 93.9, 111.0, 199.1),
        (5.3, 1.1),
    ),
    "DiagnosticBreastCancer": Curve(
        (427.5, 255.2, 112.7, 59.6, 35.0, 23.3, 15.5, 11.7),
        (5.0, 6.0, 8.0, 4.0, 8.0, 9.0, 8.0, 9.0),
        (2.0, 0.5),
    ),
    "glass": Curve(
        (121.4, 65.8, 42.8, 33.7, 23.9, 16.9, 14.8, 11.9),
        (17.0, 20.0, 23.0, 26.0, 25.0, 30.0, 27.0, 26.0),
        (0.7, 0.5),
    ),
    "ionosphere": Curve(
        (245.8, 181.8, 140.7, 121.2, 103.0, 78.8, 67.3, 57.9),
        (12.0, 7.0, 9.0, 8.0, 7.0, 8.0, 9.0, 12.0),
        (1.1, 0.5),
    ),
    "iris": Curve(
        (85.9, 35.1, 18.1, 14.1, 9.2, 8.0, 5.2, 5.2),
        (1.0, 0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0),
        (0.5, 0.5),
    ),
    "ringnorm": Curve((1426.5,), (472.7,), (21.7, 3.3), thetas=(0.26,)),
    "segmentation": Curve(
        (1041.9, 429.3, 235.6, 125.7, 83.8, 52.4, 36.6, 31.4),
        (22.9, 18.0, 17.1, 32.8, 57.0, 77.2, 96.1, 124.4),
        (7.9, 0.9),
    ),
    "spherical_5_2": Curve(
        (73.0, 28.3, 11.3, 5.1, 5.1, 5.1, 5.1, 5.1),
        (1.0, 1.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0),
        (0.8, 0.5),
    ),
    "spiral": Curve(
        (118.3, 49.6, 25.4, 20.4, 12.7, 11.5, 6.4, 3.8),
        (0.0, 0.0, 23.0, 44.0, 70.2, 98.2, 81.0, 96.0),
        (2.0, 0.7),
    ),
    "thyroid": Curve(
        (93.1, 35.0, 21.1, 14.9, 9.8, 7.2, 6.2, 6.2),
        (3.0, 5.0, 3.0, 4.0, 3.0, 4.0, 4.0, 1.0),
        (0.8, 0.5),
    ),
    "twonorm": Curve((1867.8,), (79.9,), (21.6, 3.0), thetas=(0.26,)),
    "waveform": Curve((1218.8,), (263.0,), (15.7, 1.1), thetas=(0.26,)),
    "wine": Curve(
        (133.8, 124.8, 75.9, 41.0, 26.2, 19.0, 13.1, 9.0),
        (4.0, 4.0, 2.0, 2.0, 4.0, 1.0, 1.0, 2.0),
        (0.6, 0.5),
    ),
    "zelnik6": Curve(
        (38.9, 18.0, 12.2, 9.0, 8.0, 6.1, 8.0, 5.1),
        (0.0, 0.0, 0.0, 0.0, 2.0, 10.0, 9.0, 3.0),
        (0.5, 0.5),
    ),
}

# The errors are nearly flat up to this σ.
FLAT_UP_TO = 0.74
# The wrong rows there. Two numbers are the least and the most of a curve that wavers.
FLAT_MEASURES = ("shortest", "longest", "mid-max", "mid-min")
FLAT_ERRORS: dict[tuple[str, str], list[list[int]]] = {
    ("DiagnosticBreastCancer", "AGGLO-2"): [[5], [7], [5], [6]],
    ("DiagnosticBreastCancer", "AGGLO-SM"): [[9, 10], [5], [7, 9], [4]],
    ("glass", "AGGLO-2"): [[19], [21], [19], [19]],
    ("glass", "AGGLO-SM"): [[22], [18, 22], [22], [19]],
    ("ionosphere", "AGGLO-2"): [[7], [8], [7], [8]],
    ("ionosphere", "AGGLO-SM"): [[8], [7], [8], [7]],
}
