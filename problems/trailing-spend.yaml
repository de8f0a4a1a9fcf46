title: Trailing seven-day spend, without today
difficulty: medium
topic: Data Preparation
collection: Data Work in pandas
order: 3107
related: [point-in-time-join]
statement: |
  A fraud model compares each payment with what its user spent lately. The totals are refreshed at
  midnight, so the day of the payment itself must not count.

  For each row of `payments`, sum the `cents` of the same user's payments on the seven calendar days
  before that row's day. For a payment at any time on 8 March, those are all of 1 to 7 March. The
  sum is 0 if there are none.

  Return a Series with the index of `payments`, in the same order.
constraints:
  - '`payments` has from 1 to 1,000 rows, in any order, with no missing value. Equal rows are separate payments.'
  - Its index has distinct integers, in any order.
  - '`cents` is from -1,000,000 to 1,000,000. A refund is negative.'
function: trailing_spend
parameters: {payments: dataframe}
columns:
  payments: {user: int, time: datetime, cents: int}
returns: {$series: float}
teaching:
  background: |
    A feature must be computed in training as it will be in production. If the live totals change
    only at midnight, then a training window that includes this morning is a leak.
  approach: |
    Reduce the payments to one total for each user and day. Sum those over a window of time that
    leaves out its right end, and look each payment's day up in the result.
  pitfalls: |
    - `rolling(7)` counts rows, where `rolling("7D")` counts time.
    - A window on the raw times covers the last 168 hours, and not seven calendar days.
    - A grouped rolling sum comes back in another order, with another index.
generate: {cases: 14, seed: 1}
examples:
  - input:
      payments:
        - [1, 2024-03-08 18:00, 40]
        - [1, 2024-03-01 07:00, 100]
        - [2, 2024-03-05 12:00, 900]
        - [1, 2024-03-08 09:00, 5]
        - [1, 2024-03-09 10:00, 70]
    output: {'$series': [100.0, 0.0, 0.0, 100.0, 45.0]}
    reasoning: |
      Both payments of 8 March see the 100 of 1 March, and neither sees the other. By 9 March the 100
      has left the window, which holds 40 + 5.
hidden:
  - label: one payment
    input: {payments: [[1, 2024-01-01, 5]]}
    output: {'$series': [0.0]}
  - label: the edges of the window
    input: {payments: [[1, 2024-02-22 23:59:59, 1], [1, 2024-02-23, 20], [1, 2024-02-29 23:59:59, 300], [1, 2024-03-01, 4000], [1, 2024-03-01 23:59:59, 50000]]}
    output: {'$series': [0.0, 1.0, 21.0, 320.0, 320.0]}
  - label: equal rows
    input: {payments: [[1, 2024-01-01, 5], [1, 2024-01-01, 5], [1, 2024-01-02, 1], [1, 2024-01-02, 1]]}
    output: {'$series': [0.0, 0.0, 10.0, 10.0]}
  - label: refunds
    input: {payments: [[1, 2023-12-30, 50], [1, 2023-12-31, -80], [1, 2024-01-02, 3]]}
    output: {'$series': [0.0, 50.0, -30.0]}
  - label: payments a month apart
    input: {payments: [[1, 2024-01-01, 5], [1, 2024-02-02, 6], [1, 2024-03-03, 7]]}
    output: {'$series': [0.0, 0.0, 0.0]}
  - label: a payment on each of nine days
    input: {payments: [[1, 2024-01-01, 2], [1, 2024-01-02, 4], [1, 2024-01-03, 8], [1, 2024-01-04, 16], [1, 2024-01-05, 32], [1, 2024-01-06, 64], [1, 2024-01-07, 128], [1, 2024-01-08, 256], [1, 2024-01-09, 512]]}
    output: {'$series': [0.0, 2.0, 6.0, 14.0, 30.0, 62.0, 126.0, 254.0, 508.0]}
  - label: large totals, and users who pay the same at the same time
    input:
      payments: [
        [0, 2023-12-29 10:00, 999999], [0, 2023-12-29 10:00, 999999],
        [0, 2023-12-29 10:00, 999999], [0, 2023-12-29 10:00, 999999],
        [0, 2023-12-29 10:00, 999999], [0, 2023-12-31 00:00, -1000000],
        [0, 2023-12-29 10:00, 999999], [0, 2023-12-29 10:00, 999999],
        [0, 2023-12-29 10:00, 999999], [4000000000, 2023-12-29 10:00, 999999],
        [0, 2023-12-31 00:00, -1000000], [0, 2023-12-29 10:00, 999999],
        [0, 2023-12-29 10:00, 999999], [0, 2023-12-31 00:00, -1000000],
        [0, 2023-12-31 00:00, -1000000], [0, 2023-12-29 10:00, 999999],
        [0, 2023-12-29 10:00, 999999], [0, 2025-01-01 00:00, 1], [0, 2023-12-31 00:00, -1000000],
        [0, 2023-12-31 00:00, -1000000], [0, 2023-12-31 00:00, -1000000],
        [0, 2023-12-29 10:00, 999999], [0, 2023-12-31 00:00, -1000000],
        [0, 2023-12-31 00:00, -1000000], [0, 2024-01-02 00:00, 1],
        [0, 2023-12-31 00:00, -1000000], [4000000000, 2024-01-01 00:00, 5],
        [0, 2023-12-30 00:05, -1000000], [0, 2023-12-29 10:00, 999999],
        [0, 2023-12-31 00:00, -1000000], [0, 2023-12-31 00:00, -1000000],
        [0, 2023-12-31 00:00, -1000000], [0, 2023-12-29 10:00, 999999],
        [0, 2023-12-29 10:00, 999999], [0, 2023-12-31 00:00, -1000000],
        [0, 2023-12-29 10:00, 999999], [0, 2023-12-31 00:00, -1000000],
        [0, 2023-12-31 00:00, -1000000],
      ]
    output: {'$series': [0.0, 0.0, 0.0, 0.0, 0.0, 15999983.0, 0.0, 0.0, 0.0, 0.0, 15999983.0, 0.0, 0.0, 15999983.0, 15999983.0, 0.0, 0.0, 0.0, 15999983.0, 15999983.0, 15999983.0, 0.0, 15999983.0, 15999983.0, -17.0, 15999983.0, 999999.0, 16999983.0, 0.0, 15999983.0, 15999983.0, 15999983.0, 0.0, 0.0, 15999983.0, 0.0, 15999983.0, 15999983.0]}
  - label: 'a shuffled index'
    input:
      payments: {'$dataframe': {'user': [1, 2, 1], 'time': ['2024-03-09T21:00:00', '2024-03-11', '2024-03-08T21:00:00'], 'cents': [17, 91, 32]}, '$index': [6, 8, 7]}
    output: {'$series': [32.0, 0.0, 0.0], '$index': [6, 8, 7]}
    generated: true
  - label: 'one user'
    input:
      payments: {'$dataframe': {'user': [1, 1], 'time': ['2024-03-01', '2024-03-03T21:00:00'], 'cents': [86, 40]}}
    output: {'$series': [0.0, 86.0]}
    generated: true
  - label: 'one user'
    input:
      payments: {'$dataframe': {'user': [1, 1], 'time': ['2024-03-11', '2024-03-09T21:00:00'], 'cents': [4, 55]}}
    output: {'$series': [55.0, 0.0]}
    generated: true
  - label: 'one user'
    input:
      payments: {'$dataframe': {'user': [1, 1, 1], 'time': ['2024-03-08', '2024-03-10', '2024-03-02T21:00:00'], 'cents': [97, 12, 46]}}
    output: {'$series': [46.0, 97.0, 0.0]}
    generated: true
  - label: 'several users'
    input:
      payments: {'$dataframe': {'user': [1, 2, 1], 'time': ['2024-03-03T21:00:00', '2024-03-09T09:00:00', '2024-03-11T21:00:00'], 'cents': [46, 97, 32]}}
    output: {'$series': [0.0, 0.0, 0.0]}
    generated: true
  - label: 'several users'
    input:
      payments: {'$dataframe': {'user': [1, 1, 2, 2, 1, 2, 1], 'time': ['2024-03-01', '2024-03-10', '2024-03-03T09:00:00', '2024-03-10T21:00:00', '2024-03-01T21:00:00', '2024-03-02T09:00:00', '2024-03-11'], 'cents': [95, 25, 23, 37, 42, 31, 54]}}
    output: {'$series': [0.0, 0.0, 31.0, 23.0, 0.0, 0.0, 25.0]}
    generated: true
  - label: 'several users'
    input:
      payments: {'$dataframe': {'user': [2, 1, 1], 'time': ['2024-03-03T21:00:00', '2024-03-11T09:00:00', '2024-03-01T21:00:00'], 'cents': [87, 85, 11]}}
    output: {'$series': [0.0, 0.0, 0.0]}
    generated: true
  - label: 'a shuffled index'
    input:
      payments: {'$dataframe': {'user': [2, 1], 'time': ['2024-03-01T21:00:00', '2024-03-01'], 'cents': [65, 62]}, '$index': [8, 2]}
    output: {'$series': [0.0, 0.0], '$index': [8, 2]}
    generated: true
  - label: 'one user'
    input:
      payments: {'$dataframe': {'user': [1, 1], 'time': ['2024-03-11', '2024-03-08'], 'cents': [37, 10]}}
    output: {'$series': [10.0, 0.0]}
    generated: true
  - label: 'one user'
    input:
      payments: {'$dataframe': {'user': [1, 1], 'time': ['2024-03-02', '2024-03-11T21:00:00'], 'cents': [20, 25]}}
    output: {'$series': [0.0, 0.0]}
    generated: true
  - label: 'a shuffled index'
    input:
      payments: {'$dataframe': {'user': [2, 1], 'time': ['2024-03-11T21:00:00', '2024-03-11'], 'cents': [23, 98]}, '$index': [7, 4]}
    output: {'$series': [0.0, 0.0], '$index': [7, 4]}
    generated: true
  - label: 'several users'
    input:
      payments: {'$dataframe': {'user': [1, 2, 1, 1, 1, 1], 'time': ['2024-03-09T09:00:00', '2024-03-09T09:00:00', '2024-03-02', '2024-03-02', '2024-03-01', '2024-03-02'], 'cents': [14, 5, 43, 27, 1, 2]}}
    output: {'$series': [72.0, 0.0, 1.0, 1.0, 0.0, 1.0]}
    generated: true
  - label: 'a shuffled index'
    input:
      payments: {'$dataframe': {'user': [2, 1, 1], 'time': ['2024-03-08T21:00:00', '2024-03-10T21:00:00', '2024-03-03'], 'cents': [68, 34, 60]}, '$index': [7, 3, 4]}
    output: {'$series': [0.0, 60.0, 0.0], '$index': [7, 3, 4]}
    generated: true
  - label: 'one user'
    input:
      payments: {'$dataframe': {'user': [1, 1, 1, 1], 'time': ['2024-03-08', '2024-03-03T21:00:00', '2024-03-11', '2024-03-11T21:00:00'], 'cents': [9, 80, 63, 3]}}
    output: {'$series': [80.0, 0.0, 9.0, 9.0]}
    generated: true
