import pytest

from reference.fuzzy_min_max import family
from reference.fuzzy_min_max.family import shortcuts


@pytest.fixture(params=[family, shortcuts], ids=["literal", "shortcut"])
def form(request):
    return request.param
