"""Every row is used, including those of the row's own fold. That leaks its target."""


def encode_city(train, smoothing):
    def outside(how, *keys):
        return train.target.groupby([*keys]).transform(how) if keys else train.target.agg(how)

    city = train.city.cat.codes
    prior = outside("sum") / outside("count")
    encoded = (outside("sum", city) + smoothing * prior) / (outside("count", city) + smoothing)
    return encoded.fillna(prior)
