"""The gaps are filled with means. Use medians, which one large income cannot drag."""


def fill_incomes(train, test):
    medians = train.income.groupby(train.region.astype(object)).mean()
    guesses = test.region.astype(object).map(medians).astype(float).fillna(train.income.mean())
    return test.assign(income=test.income.fillna(guesses))
