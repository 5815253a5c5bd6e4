"""A classifier of one's own: each row gets the class whose mean is nearest."""


class Centroid:
    def __init__(self, power=2):
        self.power = power

    def fit(self, X, y):
        self.means = {}
        for label in dict.fromkeys(y):
            rows = [row for row, given in zip(X, y, strict=True) if given == label]
            columns = zip(*rows, strict=True)
            self.means[label] = [sum(column) / len(rows) for column in columns]
        return self

    def predict(self, X):
        return [min(self.means, key=lambda c: self.distance(row, c)) for row in X]

    def distance(self, row, label):
        pairs = zip(row, self.means[label], strict=True)
        return sum(abs(a - b) ** self.power for a, b in pairs)
