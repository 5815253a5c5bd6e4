import pytest

from reference.fuzzy_min_max import family


@pytest.fixture(params=[family, family.shortcuts], ids=["literal", "shortcut"])
def form(request):
    return request.param
