"""The mean p is taken over all rows, so it holds the row's own target. Take it from the other
folds."""


def encode_city(train, smoothing):
    def outside(how, *keys):
        whole = train.target.groupby([*keys]).transform(how) if keys else train.target.agg(how)
        return whole - train.target.groupby([*keys, train.fold]).transform(how)

    city = train.city.cat.codes
    prior = train.target.mean()
    encoded = (outside("sum", city) + smoothing * prior) / (outside("count", city) + smoothing)
    return encoded.fillna(prior)
