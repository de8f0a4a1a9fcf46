title: 'Forecast next week better than last week does'
difficulty: medium
topic: Time Series
collection: Labs
order: 3406
related: [walk-forward-splits, normal-equation]
statement: |
  `sales` has a row for each of 200 shops, with its sales on each of the last 84 days, oldest first.
  `promotions` has 91 columns: those days, and the next 7. It is 1 where a shop runs a promotion, and
  0 elsewhere. Return your forecast of the next 7 days, with the shape `(200, 7)`.

  The chain now forecasts by repeating the last 7 days. Your **relative error** is your mean absolute
  error, over all shops and days, divided by that forecast's. It must be at most 0.55.

  A day's sales are the product of:

  - the shop's size;
  - its own steady growth or decline, of up to 0.6% a day;
  - its own factor for that day of the week;
  - on the day of a promotion, a lift of 1.4 to 1.8 that is the same for all shops;
  - independent noise of about 10%.

  Promotions fall at random, on about one day in five.
constraints:
  - All sales are positive, and none is missing.
  - Use only NumPy and the standard library.
function: forecast
parameters:
  sales: ndarray
  promotions: ndarray
measure: relative error
at_most: 0.55
forbid: [sklearn, scipy, torch, xgboost, lightgbm]
seed: 0
limits: {seconds: 10, memory_mb: 1024}
starter: |
  import numpy as np


  def forecast(sales, promotions):
      """Return the next 7 days of sales for each shop."""
      return sales[:, -7:]
teaching:
  background: |
    Repeating last week is a strong baseline, as it gets each shop's level and weekly pattern for
    free. It also repeats last week's noise and promotions.
  approach: |
    Logarithms turn the product into a sum. Estimate the lift and take it out, average the rest over
    several weeks while allowing for the trend, and put next week's promotions back.
  pitfalls: |
    - A mean of all twelve weeks lags behind the trend.
    - Past sales already hold their promotions, so take the lift out before you put it back.
    - Day 84, the first to forecast, falls on the same weekday as day 0.
make: |
  import numpy as np

  def make(rng):
      days = np.arange(91)
      promotions = (rng.rand(200, 91) < 0.2).astype(int)
      logs = rng.uniform(4, 5.5, (200, 1)) + rng.uniform(-0.006, 0.006, (200, 1)) * days
      logs += rng.normal(0, 0.25, (200, 7))[:, days % 7] + rng.normal(0, 0.1, (200, 91))
      sales = (np.exp(logs) * rng.uniform(1.4, 1.8) ** promotions).round(2)
      return {"input": {"sales": sales[:, :84], "promotions": promotions}, "output": sales[:, 84:]}
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      if np.shape(actual) != np.shape(expected):
          return f"Return the shape {np.shape(expected)}, and not {np.shape(actual)}."
      error = np.abs(np.array(actual, dtype=float) - expected).mean()
      return float(error / np.abs(inputs["sales"][:, -7:] - expected).mean())
examples:
  - made: {seed: 0}
    reasoning: |
      The starter repeats last week, so its relative error is exactly 1.
hidden:
  - {label: a second data set, made: {seed: 78803269}}
  - {label: a third data set, made: {seed: 1941258707}}
  - {label: a fourth data set, made: {seed: 3938193513}}
