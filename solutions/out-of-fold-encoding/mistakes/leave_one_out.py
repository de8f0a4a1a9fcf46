"""Only the row itself is left out. Leave out its whole fold."""


def encode_city(train, smoothing):
    def outside(how, *keys):
        whole = train.target.groupby([*keys]).transform(how) if keys else train.target.agg(how)
        return whole - train.target.groupby([*keys, train.index]).transform(how)

    city = train.city.cat.codes
    prior = outside("sum") / outside("count")
    encoded = (outside("sum", city) + smoothing * prior) / (outside("count", city) + smoothing)
    return encoded.fillna(prior)
