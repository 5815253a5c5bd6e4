"""Several pictures on one sheet."""

import io
import math
from collections.abc import Sequence

from matplotlib.figure import Figure
from matplotlib.image import imread

from reference.figures import style

_COLUMNS = 4
_MARGIN = 12  # pixels


@style.styled
def draw(panels: Sequence[Figure]) -> Figure:
    """Lay the panels out from left to right, as images in cells of equal size."""
    images = [imread(io.BytesIO(style.render(panel, "png"))) for panel in panels]
    height = max(image.shape[0] for image in images) + _MARGIN
    width = max(image.shape[1] for image in images) + _MARGIN
    columns = min(len(images), _COLUMNS)
    across, down = columns * width, math.ceil(len(images) / columns) * height
    sheet = style.Picture(figsize=(across / style.DPI, down / style.DPI))
    for k, image in enumerate(images):
        row, column = divmod(k, columns)
        left, bottom = column * width, down - row * height - image.shape[0]
        size = image.shape[1] / across, image.shape[0] / down
        axes = sheet.add_axes((left / across, bottom / down, *size))
        axes.imshow((255 * image).round().astype("uint8"), interpolation="none")
        axes.set_axis_off()
    return sheet
