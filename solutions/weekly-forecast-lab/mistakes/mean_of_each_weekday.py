"""You average each weekday over all the weeks, which misses both the trend and the promotions."""


def forecast(sales, promotions):
    return sales.reshape(len(sales), -1, 7).mean(axis=1)
