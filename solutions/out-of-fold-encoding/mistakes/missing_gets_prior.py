"""A row with no city just gets p. Such rows form a category, and `groupby` drops missing keys by
default."""


def encode_city(train, smoothing):
    def outside(how, *keys):
        whole = train.target.groupby([*keys]).transform(how) if keys else train.target.agg(how)
        return whole - train.target.groupby([*keys, train.fold]).transform(how)

    city = train.city.cat.codes
    prior = outside("sum") / outside("count")
    encoded = (outside("sum", city) + smoothing * prior) / (outside("count", city) + smoothing)
    return encoded.where(city >= 0).fillna(prior)
