from functools import partial

import pytest

from reference import fuzzy_min_max
from reference.fuzzy_min_max import shortcuts, variants


@pytest.fixture(params=[fuzzy_min_max, shortcuts], ids=["literal", "shortcut"])
def form(request):
    return request.param


@pytest.fixture(params=["online", "adaptive", "2", "sm", "fmnn"])
def learn(request, form):
    return {
        "online": form.incremental.learn,
        "adaptive": partial(form.incremental.learn_adaptive, theta_min=0.1),
        "2": partial(form.agglomerative.learn_2, sigma=0),
        "sm": partial(form.agglomerative.learn_sm, sigma=0),
        "fmnn": partial(form.variants.learn, network=variants.fmnn()),
    }[request.param]
