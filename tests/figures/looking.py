"""Reading back what a picture holds."""

from xml.etree import ElementTree

# The first three classes' colours, from Okabe and Ito.
BLUE, ORANGE, GREEN = "#0072b2", "#e69f00", "#009e73"


def layer(axes, name):
    return [artist for artist in axes.get_children() if artist.get_label() == name]


def points(axes, name):
    """The places of a layer's points, by their colour."""
    return {
        line.get_color(): list(map(tuple, line.get_xydata()))
        for line in layer(axes, name)
    }


def boxes(axes, name="boxes"):
    """Each box as [left, right, bottom, top]."""
    (collection,) = layer(axes, name)
    extents = [path.get_extents() for path in collection.get_paths()]
    return [[round(v, 9) for v in (*e.intervalx, *e.intervaly)] for e in extents]


def tint(axes, x, y):
    """The colour of the region at a place, if there is one."""
    from matplotlib.colors import to_hex

    found = [p for p in layer(axes, "regions") if p.get_path().contains_point((x, y))]
    assert len(found) <= 1
    return to_hex(found[0].get_facecolor()) if found else None


def ticks(axis, minor=False):
    return [text.get_text() for text in axis.get_ticklabels(minor=minor)]


def notes(axes):
    return " ".join(axes.texts[0].get_text().split())


def legend(axes):
    return [text.get_text() for text in axes.get_legend().get_texts()]


def svg_texts(path):
    return [text.text for text in ElementTree.parse(path).findall(".//{*}text")]
