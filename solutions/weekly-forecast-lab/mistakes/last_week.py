"""You repeat last week, with its noise and its promotions."""


def forecast(sales, promotions):
    return sales[:, -7:]
