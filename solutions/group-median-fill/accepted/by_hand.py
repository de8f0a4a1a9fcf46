from math import isnan
from statistics import median


def fill_incomes(train, test):
    known = [pair for pair in zip(train.region, train.income, strict=True) if not isnan(pair[1])]

    def guess(region):
        own = [income for other, income in known if isinstance(region, str) and other == region]
        return median(own or [income for _, income in known])

    pairs = zip(test.region, test.income, strict=True)
    return test.assign(income=[guess(region) if isnan(x) else x for region, x in pairs])
