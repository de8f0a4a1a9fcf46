title: Join features as they stood at label time
difficulty: medium
topic: Data Preparation
collection: Data Work in pandas
order: 3106
related: [latest-record]
statement: |
  A training row may use only what was known when its label was asked for. Give each row of `labels`
  the latest `score` that `features` holds for the same user from strictly before the row's `time`.
  A score from that very instant was not yet available.

  A score also expires. If that latest one is more than `max_age_hours` old, or there is none, the
  row's `score` is NaN. One that is exactly that old still counts.

  Return every row of `labels`, in its original order and with its own `time`, and add the column
  `score`.
constraints:
  - Each table has from 0 to 1,000 rows, in any order, with no missing value. Its index counts up from 0.
  - No two rows of `features` have the same user and time. Rows of `labels` may repeat.
  - '`max_age_hours` is from 1 to 10,000.'
function: join_features
parameters: {labels: dataframe, features: dataframe, max_age_hours: int}
columns:
  labels: {user: int, time: datetime, label: int}
  features: {user: int, time: datetime, score: float}
returns: {user: int, time: datetime, label: int, score: float}
rows: in_order
teaching:
  background: |
    Joining each label to the user's current features lets the model see the future. It then scores
    well offline and badly in production. A feature store exists largely to do this join correctly.
  approach: |
    `pd.merge_asof` matches each row with the nearest earlier one of another table. Its arguments
    cover the user, the strictness and the expiry.
  pitfalls: |
    - `merge_asof` needs both tables sorted by time, and gives a new index. Note each row's place first.
    - Joining on the user and then filtering by time loses the labels that have no match.
generate: {cases: 14, seed: 1}
examples:
  - input:
      labels: [[1, 2024-06-03 12:00, 1], [2, 2024-06-03 09:00, 0], [1, 2024-06-02 08:00, 0]]
      features:
        - [1, 2024-06-01 20:00, 0.2]
        - [1, 2024-06-03 06:00, 0.5]
        - [1, 2024-06-03 12:00, 0.9]
        - [2, 2024-06-01 09:00, 0.7]
      max_age_hours: 24
    output: {'$dataframe': {'user': [1, 2, 1], 'time': ['2024-06-03T12:00:00', '2024-06-03T09:00:00', '2024-06-02T08:00:00'], 'label': [1, 0, 0], 'score': [0.5, null, 0.2]}}
    reasoning: |
      The first label cannot use 0.9, which dates from the same instant. The only score of user 2 is
      48 hours old, and has expired.
hidden:
  - label: no labels
    input: {labels: [], features: [[1, 2024-01-01, 0.5]], max_age_hours: 5}
    output: {'$dataframe': {'user': [], 'time': [], 'label': [], 'score': []}}
  - label: no features
    input: {labels: [[2, 2024-01-02, 1], [1, 2024-01-01, 0]], features: [], max_age_hours: 5}
    output: {'$dataframe': {'user': [2, 1], 'time': ['2024-01-02', '2024-01-01'], 'label': [1, 0], 'score': [null, null]}}
  - label: a score at the edge of expiry
    input: {labels: [[1, 2024-01-01 05:00, 1], [1, 2024-01-01 05:00:01, 0]], features: [[1, 2024-01-01, 0.5]], max_age_hours: 5}
    output: {'$dataframe': {'user': [1, 1], 'time': ['2024-01-01T05:00:00', '2024-01-01T05:00:01'], 'label': [1, 0], 'score': [0.5, null]}}
  - label: a score one second old
    input: {labels: [[1, 2024-01-01 00:00:01, 1]], features: [[1, 2024-01-01, 0]], max_age_hours: 1}
    output: {'$dataframe': {'user': [1], 'time': ['2024-01-01T00:00:01'], 'label': [1], 'score': [0.0]}}
  - label: only later scores and other users
    input: {labels: [[1, 2024-01-01 10:00, 1]], features: [[1, 2024-01-01 10:01, 0.5], [2, 2024-01-01 09:59, 0.3]], max_age_hours: 9}
    output: {'$dataframe': {'user': [1], 'time': ['2024-01-01T10:00:00'], 'label': [1], 'score': [null]}}
  - label: repeated labels
    input: {labels: [[1, 2024-01-09, 1], [1, 2024-01-09, 1], [1, 2024-01-09, 0]], features: [[1, 2024-01-05, -2.5], [1, 2024-01-02, 4]], max_age_hours: 200}
    output: {'$dataframe': {'user': [1, 1, 1], 'time': ['2024-01-09', '2024-01-09', '2024-01-09'], 'label': [1, 1, 0], 'score': [-2.5, -2.5, -2.5]}}
  - label: a score that is renewed with the same value
    input: {labels: [[1, 2024-01-01 02:00, 0], [1, 2024-01-02 02:00, 1], [1, 2024-01-04 02:00, 1]], features: [[1, 2024-01-01, 0.5], [1, 2024-01-02, 0.5], [1, 2024-01-03, 0.8], [1, 2024-01-04, 0.5]], max_age_hours: 5}
    output: {'$dataframe': {'user': [1, 1, 1], 'time': ['2024-01-01T02:00:00', '2024-01-02T02:00:00', '2024-01-04T02:00:00'], 'label': [0, 1, 1], 'score': [0.5, 0.5, 0.5]}}
  - label: a score that lasts for over a year
    input: {labels: [[1, 2025-02-20 16:00, 1], [1, 2025-02-20 16:01, 0]], features: [[1, 2024-01-01 00:00, 0.5]], max_age_hours: 10000}
    output: {'$dataframe': {'user': [1, 1], 'time': ['2025-02-20T16:00:00', '2025-02-20T16:01:00'], 'label': [1, 0], 'score': [0.5, null]}}
  - label: a longer table, with many equal times that are seconds apart
    input:
      labels: [
        [7, 2023-12-20 00:00:20, 0], [4000000000, 2023-12-20 00:00:05, 1],
        [0, 2023-12-20 00:00:30, 0], [0, 2023-12-20 00:00:30, 1],
        [4000000000, 2023-12-20 00:00:20, 0], [7, 2023-12-20 00:00:05, 1],
        [0, 2023-12-20 00:00:30, 0], [4000000000, 2023-12-20 00:00:20, 1],
        [4000000000, 2023-12-20 00:00:20, 0], [7, 2023-12-20 01:00:01, 1],
        [7, 2023-12-20 01:00:01, 0], [0, 2023-12-20 00:00:05, 1], [0, 2023-12-20 00:00:20, 0],
        [4000000000, 2023-12-20 01:00:01, 1], [4000000000, 2023-12-20 01:00:01, 0],
        [4000000000, 2023-12-20 02:00:01, 1], [0, 2023-12-20 00:00:30, 0],
        [4000000000, 2023-12-20 00:00:20, 1], [0, 2023-12-20 00:00:05, 0],
        [0, 2023-12-20 00:00:20, 1],
      ]
      features: [
        [4000000000, 2023-12-20 01:00, -2.25], [4000000000, 2023-12-20 00:00:20, 1000000.5],
        [0, 2023-12-20 00:00:10, 0.5], [4000000000, 2023-12-20 00:00:40, 0],
        [0, 2023-12-20 00:00:20, -2.25], [0, 2023-12-20 00:00:40, -2.25],
        [0, 2023-12-20 01:00, 1000000.5], [4000000000, 2023-12-20 00:00:10, -2.25],
      ]
      max_age_hours: 1
    output: {'$dataframe': {'user': [7, 4000000000, 0, 0, 4000000000, 7, 0, 4000000000, 4000000000, 7, 7, 0, 0, 4000000000, 4000000000, 4000000000, 0, 4000000000, 0, 0], 'time': ['2023-12-20T00:00:20', '2023-12-20T00:00:05', '2023-12-20T00:00:30', '2023-12-20T00:00:30', '2023-12-20T00:00:20', '2023-12-20T00:00:05', '2023-12-20T00:00:30', '2023-12-20T00:00:20', '2023-12-20T00:00:20', '2023-12-20T01:00:01', '2023-12-20T01:00:01', '2023-12-20T00:00:05', '2023-12-20T00:00:20', '2023-12-20T01:00:01', '2023-12-20T01:00:01', '2023-12-20T02:00:01', '2023-12-20T00:00:30', '2023-12-20T00:00:20', '2023-12-20T00:00:05', '2023-12-20T00:00:20'], 'label': [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1], 'score': [null, null, -2.25, -2.25, -2.25, null, -2.25, -2.25, -2.25, null, null, null, 0.5, -2.25, -2.25, null, -2.25, -2.25, null, 0.5]}}
  - label: 'several users'
    input:
      labels: {'$dataframe': {'user': [1, 1], 'time': ['2024-06-01T02:00:00', '2024-06-01T07:00:00'], 'label': [1, 0]}}
      features: {'$dataframe': {'user': [1, 2, 1, 1, 2], 'time': ['2024-06-01T04:00:00', '2024-06-01T03:00:00', '2024-06-01T03:00:00', '2024-06-01T06:00:00', '2024-06-01T04:00:00'], 'score': [0.25, 0.97, 0.62, 0.97, 0.4]}}
      max_age_hours: 1
    output: {'$dataframe': {'user': [1, 1], 'time': ['2024-06-01T02:00:00', '2024-06-01T07:00:00'], 'label': [1, 0], 'score': [null, 0.97]}}
    generated: true
  - label: 'one user'
    input:
      labels: {'$dataframe': {'user': [1], 'time': ['2024-06-01T05:00:00'], 'label': [0]}}
      features: {'$dataframe': {'user': [1], 'time': ['2024-06-01T04:00:00'], 'score': [0.33]}}
      max_age_hours: 2
    output: {'$dataframe': {'user': [1], 'time': ['2024-06-01T05:00:00'], 'label': [0], 'score': [0.33]}}
    generated: true
  - label: 'one user'
    input:
      labels: {'$dataframe': {'user': [1], 'time': ['2024-06-01'], 'label': [1]}}
      features: {'$dataframe': {'user': [1], 'time': ['2024-06-01T05:00:00'], 'score': [0.32]}}
      max_age_hours: 1
    output: {'$dataframe': {'user': [1], 'time': ['2024-06-01'], 'label': [1], 'score': [null]}}
    generated: true
  - label: 'several users'
    input:
      labels: {'$dataframe': {'user': [1, 1], 'time': ['2024-06-01T04:00:00', '2024-06-01T05:00:00'], 'label': [0, 0]}}
      features: {'$dataframe': {'user': [2, 2], 'time': ['2024-06-01T03:00:00', '2024-06-01T07:00:00'], 'score': [0.69, 0.27]}}
      max_age_hours: 3
    output: {'$dataframe': {'user': [1, 1], 'time': ['2024-06-01T04:00:00', '2024-06-01T05:00:00'], 'label': [0, 0], 'score': [null, null]}}
    generated: true
  - label: 'several users'
    input:
      labels: {'$dataframe': {'user': [1, 1], 'time': ['2024-06-01', '2024-06-01T05:00:00'], 'label': [1, 1]}}
      features: {'$dataframe': {'user': [2, 2, 2, 1], 'time': ['2024-06-01T03:00:00', '2024-06-01T06:00:00', '2024-06-01T04:00:00', '2024-06-01T03:00:00'], 'score': [0.41, 0.94, 0.87, 0.88]}}
      max_age_hours: 2
    output: {'$dataframe': {'user': [1, 1], 'time': ['2024-06-01', '2024-06-01T05:00:00'], 'label': [1, 1], 'score': [null, 0.88]}}
    generated: true
  - label: 'several users'
    input:
      labels: {'$dataframe': {'user': [1, 1, 2], 'time': ['2024-06-01T01:00:00', '2024-06-01T03:00:00', '2024-06-01T07:00:00'], 'label': [0, 0, 1]}}
      features: {'$dataframe': {'user': [1], 'time': ['2024-06-01T06:00:00'], 'score': [0.38]}}
      max_age_hours: 2
    output: {'$dataframe': {'user': [1, 1, 2], 'time': ['2024-06-01T01:00:00', '2024-06-01T03:00:00', '2024-06-01T07:00:00'], 'label': [0, 0, 1], 'score': [null, null, null]}}
    generated: true
  - label: 'several users'
    input:
      labels: {'$dataframe': {'user': [1, 1], 'time': ['2024-06-01T01:00:00', '2024-06-01T01:00:00'], 'label': [1, 0]}}
      features: {'$dataframe': {'user': [2, 2, 2], 'time': ['2024-06-01T03:00:00', '2024-06-01T01:00:00', '2024-06-01T04:00:00'], 'score': [0.87, 0.85, 0.11]}}
      max_age_hours: 4
    output: {'$dataframe': {'user': [1, 1], 'time': ['2024-06-01T01:00:00', '2024-06-01T01:00:00'], 'label': [1, 0], 'score': [null, null]}}
    generated: true
  - label: 'one user'
    input:
      labels: {'$dataframe': {'user': [1], 'time': ['2024-06-01'], 'label': [1]}}
      features: {'$dataframe': {'user': [1, 1, 1, 1, 1, 1], 'time': ['2024-06-01', '2024-06-01T05:00:00', '2024-06-01T07:00:00', '2024-06-01T04:00:00', '2024-06-01T03:00:00', '2024-06-01T02:00:00'], 'score': [0.22, 0.72, 0.56, 0.73, 0.89, 0.63]}}
      max_age_hours: 3
    output: {'$dataframe': {'user': [1], 'time': ['2024-06-01'], 'label': [1], 'score': [null]}}
    generated: true
  - label: 'several users'
    input:
      labels: {'$dataframe': {'user': [1], 'time': ['2024-06-01T01:00:00'], 'label': [0]}}
      features: {'$dataframe': {'user': [2, 1], 'time': ['2024-06-01T01:00:00', '2024-06-01T01:00:00'], 'score': [0.01, 0.83]}}
      max_age_hours: 3
    output: {'$dataframe': {'user': [1], 'time': ['2024-06-01T01:00:00'], 'label': [0], 'score': [null]}}
    generated: true
  - label: 'one user'
    input:
      labels: {'$dataframe': {'user': [1], 'time': ['2024-06-01'], 'label': [0]}}
      features: {'$dataframe': {'user': [1], 'time': ['2024-06-01T03:00:00'], 'score': [0.41]}}
      max_age_hours: 1
    output: {'$dataframe': {'user': [1], 'time': ['2024-06-01'], 'label': [0], 'score': [null]}}
    generated: true
  - label: 'several users'
    input:
      labels: {'$dataframe': {'user': [1], 'time': ['2024-06-01T06:00:00'], 'label': [0]}}
      features: {'$dataframe': {'user': [1, 2, 2, 1, 2], 'time': ['2024-06-01T05:00:00', '2024-06-01T04:00:00', '2024-06-01T03:00:00', '2024-06-01T07:00:00', '2024-06-01'], 'score': [0.4, 0.85, 0.77, 0.89, 0.64]}}
      max_age_hours: 3
    output: {'$dataframe': {'user': [1], 'time': ['2024-06-01T06:00:00'], 'label': [0], 'score': [0.4]}}
    generated: true
  - label: 'one user'
    input:
      labels: {'$dataframe': {'user': [1, 1, 1, 1], 'time': ['2024-06-01T03:00:00', '2024-06-01T02:00:00', '2024-06-01T06:00:00', '2024-06-01T03:00:00'], 'label': [0, 0, 0, 0]}}
      features: {'$dataframe': {'user': [1, 1, 1, 1, 1], 'time': ['2024-06-01T02:00:00', '2024-06-01T06:00:00', '2024-06-01T03:00:00', '2024-06-01T07:00:00', '2024-06-01'], 'score': [0.21, 0.17, 0.19, 0.14, 0.05]}}
      max_age_hours: 3
    output: {'$dataframe': {'user': [1, 1, 1, 1], 'time': ['2024-06-01T03:00:00', '2024-06-01T02:00:00', '2024-06-01T06:00:00', '2024-06-01T03:00:00'], 'label': [0, 0, 0, 0], 'score': [0.21, 0.05, 0.19, 0.21]}}
    generated: true
  - label: 'several users'
    input:
      labels: {'$dataframe': {'user': [2, 1], 'time': ['2024-06-01', '2024-06-01T01:00:00'], 'label': [1, 0]}}
      features: {'$dataframe': {'user': [1, 2, 1, 1, 2, 2], 'time': ['2024-06-01T03:00:00', '2024-06-01', '2024-06-01T04:00:00', '2024-06-01T07:00:00', '2024-06-01T04:00:00', '2024-06-01T07:00:00'], 'score': [0.78, 0.81, 0.29, 0.42, 0.5, 0.79]}}
      max_age_hours: 1
    output: {'$dataframe': {'user': [2, 1], 'time': ['2024-06-01', '2024-06-01T01:00:00'], 'label': [1, 0], 'score': [null, null]}}
    generated: true
  - label: 'several users'
    input:
      labels: {'$dataframe': {'user': [2, 1, 2], 'time': ['2024-06-01T01:00:00', '2024-06-01T02:00:00', '2024-06-01T07:00:00'], 'label': [0, 0, 0]}}
      features: {'$dataframe': {'user': [1], 'time': ['2024-06-01T05:00:00'], 'score': [0.36]}}
      max_age_hours: 2
    output: {'$dataframe': {'user': [2, 1, 2], 'time': ['2024-06-01T01:00:00', '2024-06-01T02:00:00', '2024-06-01T07:00:00'], 'label': [0, 0, 0], 'score': [null, null, null]}}
    generated: true
