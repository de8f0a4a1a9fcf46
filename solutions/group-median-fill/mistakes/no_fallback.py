"""A row stays empty when `train` has no median for its region. Fall back on the overall median."""


def fill_incomes(train, test):
    medians = train.income.groupby(train.region.astype(object)).median()
    guesses = test.region.astype(object).map(medians).astype(float)
    return test.assign(income=test.income.fillna(guesses))
