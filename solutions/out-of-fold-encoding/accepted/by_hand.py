import pandas as pd


def encode_city(train, smoothing):
    rows, encoded = list(zip(train.city.cat.codes, train.fold, train.target, strict=True)), []
    for city, fold, _ in rows:
        others = [row for row in rows if row[1] != fold]
        prior = sum(row[2] for row in others) / len(others)
        own = [row[2] for row in others if row[0] == city]
        encoded.append((sum(own) + smoothing * prior) / (len(own) + smoothing) if own else prior)
    return pd.Series(encoded, train.index)
