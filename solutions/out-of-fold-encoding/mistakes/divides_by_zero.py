"""With no smoothing, a city that the other folds lack gives 0 / 0. It should get p."""


def encode_city(train, smoothing):
    def outside(how, *keys):
        whole = train.target.groupby([*keys]).transform(how) if keys else train.target.agg(how)
        return whole - train.target.groupby([*keys, train.fold]).transform(how)

    city = train.city.cat.codes
    prior = outside("sum") / outside("count")
    return (outside("sum", city) + smoothing * prior) / (outside("count", city) + smoothing)
