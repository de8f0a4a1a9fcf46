def fill_incomes(train, test):
    medians = train.income.groupby(train.region.astype(object)).median()
    guesses = test.region.astype(object).map(medians).astype(float).fillna(train.income.median())
    return test.assign(income=test.income.fillna(guesses))
