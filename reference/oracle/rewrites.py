"""Rewrites that give a random table the shapes in which faults show.

Independent random numbers would hide most faults, since a wrong neighbour or a lost
feature seldom changes their answer. Each rewrite changes a table of whole numbers in
place, and keeps its size and its range. So it serves every contract that has rows.
"""

from dataclasses import dataclass, field
from random import Random

from reference.oracle.sizes import Sizes, edge_position

Row = list[int]


@dataclass
class Draft:
    """A table with values from 0 to the magnitude, and the `queries` that suit it."""

    rng: Random
    sizes: Sizes
    X: list[Row]
    y: list[int]
    queries: list[Row] = field(default_factory=list)

    def rewrite(self) -> None:
        """Apply each rewrite, with its own chance."""
        sizes = self.sizes
        mirrored = 0.3 if sizes.is_middling else 0.5  # there are few large cases
        for rewrite, chance in [
            (self.rng.choice([self.clusters, self.chains]), 0.45),
            (self.coarse_grid, 0.15),
            (self.unequal_features, 0.25),
            (self.twins, 1 if sizes.near_ties else 0.4),
            (self.copies, 1 if sizes.duplicates else 0.3),
            (self.corners, 0.5),
            (self.ring, 0.3),
            (self.late_digit, 0.4 if sizes.digits else 0),
            (self.mirrored_classes, mirrored if 2 <= sizes.classes <= 4 else 0),
            (self.in_order, 0.85 if sizes.classes > 32 else 0.25),
            (self.last_twin, 1 if sizes.classes > 32 else 0.5),
        ]:
            if self.rng.random() < chance:
                rewrite()

    def near(self, row: Row, spread: float) -> Row:
        """A row within the range, each of whose values is near the given row's."""
        top, draw = self.sizes.magnitude, self.rng.triangular
        return [min(abs(x + round(draw(-spread, spread))), top) for x in row]

    def twin(self, row: Row) -> Row:
        """The row, with one value changed by a unit or two."""
        twin, j = row[:], edge_position(self.rng, len(row))
        step = self.rng.choice([-2, -1, 1, 2])
        twin[j] = min(abs(row[j] + step), self.sizes.magnitude)
        return twin

    def clusters(self) -> None:
        """Each class lies round a few centres, as in real data."""
        spread = self.sizes.magnitude * self.rng.choice([0.05, 0.15, 0.4]) + 1
        centres: dict[tuple[int, int], Row] = {}
        for i, label in enumerate(self.y):
            centre = centres.setdefault((label, self.rng.choice([0, 0, 1])), self.X[i])
            self.X[i] = self.near(centre, spread)

    def chains(self) -> None:
        """Each row is a short step from the last of its class, so that merges go on."""
        step = self.sizes.magnitude * self.rng.choice([0.02, 0.1]) + 2
        last: dict[int, Row] = {}
        for i, label in enumerate(self.y):
            self.X[i] = last[label] = self.near(last.get(label, self.X[i]), step)

    def coarse_grid(self) -> None:
        """The values lie at a few levels, but for differences that singles lose."""
        step = self.sizes.magnitude // 16 + 1
        noise = 61 if step > 2**20 else 1
        self.X = [[x - x % step + x % noise for x in row] for row in self.X]

    def unequal_features(self) -> None:
        """One feature is constant, or has a short range, or repeats another."""
        j = edge_position(self.rng, self.sizes.features)
        k, divisor = self.rng.choice([j, j, j - 1]), self.rng.choice([1, 10, 2**60])
        for row in self.X:
            row[j] = row[k] // divisor

    def twins(self) -> None:
        """Some rows nearly equal an earlier one, which may have another label."""
        for i in self._some_rows(0.7 if self.sizes.near_ties else 0.2):
            self.X[i] = self.twin(self.X[self.rng.randrange(i)])

    def copies(self) -> None:
        """Some rows equal an earlier one. With `duplicates`, most equal a few."""
        is_most = self.sizes.duplicates
        originals = self.rng.randint(1, 4) if is_most else len(self.X)
        for i in self._some_rows(0.85 if is_most else 0.08):
            self.X[i] = self.X[self.rng.randrange(min(i, originals))][:]

    def corners(self) -> None:
        """Two rows set the range, and are as far apart as rows can be."""
        for end in 0, self.sizes.magnitude:
            self.X[edge_position(self.rng, len(self.X))] = [end] * self.sizes.features

    def ring(self) -> None:
        """Many rows are about equally near to a query, so that all must be counted."""
        centre = self.rng.choice(self.X)[:]
        for _ in range(self.rng.randint(2, min(len(self.X) // 3 + 2, 60))):
            self.X[edge_position(self.rng, len(self.X))] = self.twin(centre)
        self.queries.append(centre)

    def late_digit(self) -> None:
        """The last digit appears only in the last rows, or never in some features."""
        n, share = self.sizes.features, self.rng.choice([0.5, 1])
        features = [j for j in range(n) if self.rng.random() < share]
        for row in self.X[: len(self.X) - self.rng.choice([0, 1, 2, 5])]:
            for j in features:
                row[j] -= row[j] % 10
        self.queries += [row[:] for row in self.X[-2:]]

    def mirrored_classes(self) -> None:
        """Class 2 is class 1 several times over, so they tie but for a few values."""
        X, rng = self.X, self.rng
        times = min(rng.choice([1, 1, 2, 3, 7, 10, 49]), len(X) - 1)
        m = max(1, len(X) // (times + 1) - rng.choice([0, 1, len(X) // 8]))
        X[m : m + m * times] = [row[:] for row in X[:m] * times]
        others = range(m + m * times, len(X))
        self.y = [1] * m + [2] * m * times + [min(3, self.sizes.classes)] * len(others)
        if rng.random() < 0.5:  # the others are far off, so the tie lasts long
            X[others.start :] = [[self.sizes.magnitude] * len(X[0]) for _ in others]
            self.queries.append([0] * len(X[0]))
        for j in edge_position(rng, len(X[0])), rng.randrange(len(X[0])):
            row = X[m + edge_position(rng, m * times)]
            self.queries.append(row[:])
            row[j] = rng.choice(X)[j]
            self.queries.append(row[:])

    def in_order(self) -> None:
        """The rows are sorted by their class or by their values, as in many files."""
        keys = self.X if self.sizes.classes < 32 and self.rng.random() < 0.4 else self.y
        order = sorted(range(len(keys)), key=lambda i: keys[i])
        self.X, self.y = [self.X[i] for i in order], [self.y[i] for i in order]

    def last_twin(self) -> None:
        """The last row gets a twin, whose label is its own without the highest bit."""
        lower = self.y[-1] - 2 ** ((self.y[-1] - 1).bit_length() - 1)
        i = self.y.index(lower) if lower in self.y else 0
        self.X[i] = self.twin(self.X[-1])
        self.queries[:0] = [self.X[-1][:], self.X[i][:]]

    def _some_rows(self, share: float) -> list[int]:
        return [i for i in range(1, len(self.X)) if self.rng.random() < share]
