"""LM(τ[9]) as a Manhattan search, and the original Lernmatrix on packed bits."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.spatial import cKDTree

from tests.oracle.trial.integers import class_codes, cut, fixed_point, narrowest

QUERY_CHUNK = 128
ROW_TILE = 1024
FEATURE_TILE = 64
TREE_ROWS = 500
TREE_FEATURES = 10
CLASS_TILE = 64
_TREES = {}
_MEMORIES = {}


def tau9(case):
    """The label of each query."""
    classes, codes = class_codes(case["y"])
    rows, queries = _coded(case["X"], case["queries"], case["params"].get("decimals"))
    spans = rows.max(axis=0).tolist()
    farthest = sum(spans)
    suits_tree = len(rows) >= TREE_ROWS and len(spans) <= TREE_FEATURES
    if suits_tree and farthest < 2**48:  # the tree adds in doubles
        nearest = _by_tree(rows, queries)
    else:
        value_type = narrowest(max(spans))
        sum_type = narrowest(farthest)
        nearest = _by_scan(
            rows.astype(value_type), queries.astype(value_type), sum_type
        )
    sizes = np.bincount(codes)
    labels = []
    for found in nearest:
        marked = np.bincount(codes[found], minlength=len(classes))
        labels.append(classes[np.argmax(marked / sizes)])
    return labels


def _coded(X, queries, decimals):
    if decimals is None:
        decimals = fixed_point(X)[1]
    whole, places = fixed_point(X + queries)
    shifted = whole - whole[: len(X)].min(axis=0)
    coded = cut(shifted, places, decimals)
    rows, asked = coded[: len(X)], coded[len(X) :]
    return rows, np.clip(asked, 0, rows.max(axis=0))


def _by_tree(rows, queries):
    stored = rows.astype(float)
    key = stored.shape, stored.tobytes()
    if key not in _TREES:
        _TREES.clear()
        _TREES[key] = cKDTree(stored)
    tree = _TREES[key]
    points = queries.astype(float)
    least, _ = tree.query(points, p=1)
    return tree.query_ball_point(points, least + 0.5, p=1)


def _by_scan(rows, queries, sum_type):
    def search(first):
        chunk = queries[first : first + QUERY_CHUNK]
        distances = np.zeros((len(chunk), len(rows)), dtype=sum_type)
        for top in range(0, len(rows), ROW_TILE):
            tile = slice(top, top + ROW_TILE)
            for left in range(0, rows.shape[1], FEATURE_TILE):
                band = slice(left, left + FEATURE_TILE)
                gaps = np.abs(chunk[:, None, band] - rows[None, tile, band])
                distances[:, tile] += gaps.sum(axis=2, dtype=sum_type)
        return [np.flatnonzero(line == line.min()) for line in distances]

    with ThreadPoolExecutor(max_workers=2) as pool:
        chunks = pool.map(search, range(0, len(queries), QUERY_CHUNK))
        return [found for chunk in chunks for found in chunk]


def _learned(bits, labels):
    classes, codes = class_codes(labels)
    sizes = np.bincount(codes)
    starts = np.cumsum(sizes) - sizes
    ones = np.add.reduceat(bits[np.argsort(codes)], starts, axis=0, dtype=np.int64)
    # Each binary digit of the counts is a plane of bits, so a sum is a few popcounts.
    depth = int(ones.max()).bit_length()
    planes = [_packed((ones >> digit) & 1) for digit in range(depth)]
    return classes, sizes, planes


def original(case):
    """The label of each query: the first class with the largest sum."""
    bits = np.array(case["X"], dtype=np.uint8)
    key = bits.shape, bits.tobytes(), tuple(case["y"])
    if key not in _MEMORIES:
        _MEMORIES.clear()
        _MEMORIES[key] = _learned(bits, case["y"])
    classes, sizes, planes = _MEMORIES[key]
    asked = _packed(np.array(case["queries"], dtype=np.uint8).reshape(-1, bits.shape[1]))
    winners = []
    for begin in range(0, len(asked), 256):
        words = asked[begin : begin + 256]
        lit = np.bitwise_count(words).sum(axis=1, dtype=np.int64)
        sums = -np.outer(lit, sizes)
        for low in range(0, len(classes), CLASS_TILE):
            group = slice(low, low + CLASS_TILE)
            for digit, plane in enumerate(planes):
                shared = np.bitwise_count(words[:, None] & plane[None, group])
                sums[:, group] += shared.sum(axis=2, dtype=np.int64) << (digit + 1)
        winners.extend(sums.argmax(axis=1))
    return [classes[winner] for winner in winners]


def _packed(bits):
    padded = np.pad(bits.astype(np.uint8), ((0, 0), (0, -bits.shape[1] % 64)))
    return np.packbits(padded, axis=1).view(np.uint64)
