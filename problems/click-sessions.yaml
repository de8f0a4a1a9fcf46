title: Cut a click log into sessions
difficulty: medium
topic: Data Preparation
collection: Data Work in pandas
order: 3105
statement: |
  A user's first click opens a session. Each later click of theirs opens a new one if it comes more
  than `gap_minutes` after their previous click, and otherwise belongs to the same session. A gap of
  exactly `gap_minutes` does not end a session, and nor does midnight.

  Return one row for each session. `session` numbers a user's sessions from 1, in order of time.
  `start` and `end` are the times of its first and last clicks, and `clicks` counts its rows.
constraints:
  - '`clicks` has from 0 to 1,000 rows, in any order, with no missing value. Equal rows are separate clicks.'
  - '`gap_minutes` is from 1 to 10,000.'
function: sessions
parameters: {clicks: dataframe, gap_minutes: int}
columns:
  clicks: {user: int, time: datetime}
returns: {user: int, session: int, start: datetime, end: datetime, clicks: int}
rows: any_order
teaching:
  background: |
    A log has no mark for the end of a visit, so a long silence stands for one. Features such as
    visits a week, or clicks a visit, start from this cut.
  approach: |
    Flag each click that opens a session. A running sum of the flags, for each user, numbers the
    sessions, and a `groupby` on that number describes them.
  pitfalls: |
    - Sort before you take differences, and take them within each user.
    - `.dt.seconds` is only the part of a duration beyond its whole days. Compare with a `Timedelta`.
generate: {cases: 14, seed: 1}
examples:
  - input:
      clicks:
        - [1, 2024-04-01 09:30]
        - [2, 2024-04-01 09:45]
        - [1, 2024-04-01 09:00]
        - [1, 2024-04-01 10:01]
      gap_minutes: 30
    output: {'$dataframe': {'user': [1, 1, 2], 'session': [1, 2, 1], 'start': ['2024-04-01T09:00:00', '2024-04-01T10:01:00', '2024-04-01T09:45:00'], 'end': ['2024-04-01T09:30:00', '2024-04-01T10:01:00', '2024-04-01T09:45:00'], 'clicks': [2, 1, 1]}}
    reasoning: |
      User 1 pauses for exactly 30 minutes, which keeps the session, and then for 31, which ends it.
hidden:
  - label: no clicks
    input: {clicks: [], gap_minutes: 30}
    output: {'$dataframe': {'user': [], 'session': [], 'start': [], 'end': [], 'clicks': []}}
  - label: a gap one second too long
    input: {clicks: [[1, 2024-01-01 10:00], [1, 2024-01-01 10:05:01]], gap_minutes: 5}
    output: {'$dataframe': {'user': [1, 1], 'session': [1, 2], 'start': ['2024-01-01T10:00:00', '2024-01-01T10:05:01'], 'end': ['2024-01-01T10:00:00', '2024-01-01T10:05:01'], 'clicks': [1, 1]}}
  - label: a gap of just over a day
    input: {clicks: [[1, 2024-01-01 10:00], [1, 2024-01-02 10:01]], gap_minutes: 30}
    output: {'$dataframe': {'user': [1, 1], 'session': [1, 2], 'start': ['2024-01-01T10:00:00', '2024-01-02T10:01:00'], 'end': ['2024-01-01T10:00:00', '2024-01-02T10:01:00'], 'clicks': [1, 1]}}
  - label: a long session across midnight
    input: {clicks: [[3, 2024-01-01 23:30], [3, 2024-01-01 23:55], [3, 2024-01-02 00:20], [3, 2024-01-02 00:45]], gap_minutes: 30}
    output: {'$dataframe': {'user': [3], 'session': [1], 'start': ['2024-01-01T23:30:00'], 'end': ['2024-01-02T00:45:00'], 'clicks': [4]}}
  - label: equal rows
    input: {clicks: [[1, 2024-01-01], [1, 2024-01-01], [2, 2024-01-01]], gap_minutes: 1}
    output: {'$dataframe': {'user': [1, 2], 'session': [1, 1], 'start': ['2024-01-01', '2024-01-01'], 'end': ['2024-01-01', '2024-01-01'], 'clicks': [2, 1]}}
  - label: a limit of several days
    input: {clicks: [[1, 2024-01-01], [1, 2024-01-03], [1, 2024-01-06]], gap_minutes: 3000}
    output: {'$dataframe': {'user': [1, 1], 'session': [1, 2], 'start': ['2024-01-01', '2024-01-06'], 'end': ['2024-01-03', '2024-01-06'], 'clicks': [2, 1]}}
  - label: one user starts long after another stops
    input: {clicks: [[1, 2024-04-01 09:00], [2, 2024-04-01 15:00], [3, 2024-04-01 03:00]], gap_minutes: 30}
    output: {'$dataframe': {'user': [1, 2, 3], 'session': [1, 1, 1], 'start': ['2024-04-01T09:00:00', '2024-04-01T15:00:00', '2024-04-01T03:00:00'], 'end': ['2024-04-01T09:00:00', '2024-04-01T15:00:00', '2024-04-01T03:00:00'], 'clicks': [1, 1, 1]}}
  - label: many sessions, and users who click at the same times
    input:
      clicks: [
        [7, 2024-12-20 01:20], [7, 2023-12-20 00:30], [0, 2023-12-20 01:20],
        [0, 2023-12-20 05:20], [0, 2023-12-20 02:00], [0, 2023-12-20 00:00],
        [0, 2023-12-20 00:40], [0, 2023-12-20 04:00], [4000000000, 2023-12-20 00:00],
        [0, 2023-12-20 06:40], [7, 2024-12-20 00:30], [0, 2023-12-20 04:40],
        [7, 2023-12-20 00:30], [4000000000, 2023-12-20 00:00], [4000000000, 2023-12-20 00:00],
        [4000000000, 2023-12-20 00:00], [7, 2023-12-20 01:20], [4000000000, 2023-12-20 00:30],
        [0, 2023-12-20 03:20], [7, 2023-12-20 01:20], [0, 2023-12-20 02:40],
        [0, 2023-12-20 06:00], [4000000000, 2023-12-20 00:00],
      ]
      gap_minutes: 30
    output: {'$dataframe': {'user': [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 7, 7, 7, 4000000000], 'session': [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4, 1], 'start': ['2023-12-20', '2023-12-20T00:40:00', '2023-12-20T01:20:00', '2023-12-20T02:00:00', '2023-12-20T02:40:00', '2023-12-20T03:20:00', '2023-12-20T04:00:00', '2023-12-20T04:40:00', '2023-12-20T05:20:00', '2023-12-20T06:00:00', '2023-12-20T06:40:00', '2023-12-20T00:30:00', '2023-12-20T01:20:00', '2024-12-20T00:30:00', '2024-12-20T01:20:00', '2023-12-20'], 'end': ['2023-12-20', '2023-12-20T00:40:00', '2023-12-20T01:20:00', '2023-12-20T02:00:00', '2023-12-20T02:40:00', '2023-12-20T03:20:00', '2023-12-20T04:00:00', '2023-12-20T04:40:00', '2023-12-20T05:20:00', '2023-12-20T06:00:00', '2023-12-20T06:40:00', '2023-12-20T00:30:00', '2023-12-20T01:20:00', '2024-12-20T00:30:00', '2024-12-20T01:20:00', '2023-12-20T00:30:00'], 'clicks': [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 1, 1, 6]}}
  - label: 'gaps of hours and days'
    input:
      clicks: {'$dataframe': {'user': [1, 1], 'time': ['2024-03-02T07:20:00', '2024-03-04T07:50:00']}}
      gap_minutes: 485
    output: {'$dataframe': {'user': [1, 1], 'session': [1, 2], 'start': ['2024-03-02T07:20:00', '2024-03-04T07:50:00'], 'end': ['2024-03-02T07:20:00', '2024-03-04T07:50:00'], 'clicks': [1, 1]}}
    generated: true
  - label: 'gaps near the limit'
    input:
      clicks: {'$dataframe': {'user': [1, 2, 2, 1, 1, 1, 2], 'time': ['2024-02-29T23:10:00', '2024-02-29T23:20:00', '2024-02-29T23:40:00', '2024-03-01T00:30:00', '2024-03-01T00:30:00', '2024-03-01', '2024-03-01T00:20:00']}}
      gap_minutes: 20
    output: {'$dataframe': {'user': [1, 1, 1, 2, 2], 'session': [1, 2, 3, 1, 2], 'start': ['2024-02-29T23:10:00', '2024-03-01', '2024-03-01T00:30:00', '2024-02-29T23:20:00', '2024-03-01T00:20:00'], 'end': ['2024-02-29T23:10:00', '2024-03-01', '2024-03-01T00:30:00', '2024-02-29T23:40:00', '2024-03-01T00:20:00'], 'clicks': [1, 1, 2, 2, 1]}}
    generated: true
  - label: 'gaps near the limit'
    input: {clicks: {'$dataframe': {'user': [1], 'time': ['2024-03-01T00:30:00']}}, gap_minutes: 10}
    output: {'$dataframe': {'user': [1], 'session': [1], 'start': ['2024-03-01T00:30:00'], 'end': ['2024-03-01T00:30:00'], 'clicks': [1]}}
    generated: true
  - label: 'gaps near the limit'
    input:
      clicks: {'$dataframe': {'user': [2, 1], 'time': ['2024-02-29T23:20:00', '2024-02-29T23:20:00']}}
      gap_minutes: 30
    output: {'$dataframe': {'user': [1, 2], 'session': [1, 1], 'start': ['2024-02-29T23:20:00', '2024-02-29T23:20:00'], 'end': ['2024-02-29T23:20:00', '2024-02-29T23:20:00'], 'clicks': [1, 1]}}
    generated: true
  - label: 'gaps of hours and days'
    input:
      clicks: {'$dataframe': {'user': [2, 1], 'time': ['2024-03-03T23:45:00', '2024-03-02T15:25:00']}}
      gap_minutes: 1455
    output: {'$dataframe': {'user': [1, 2], 'session': [1, 1], 'start': ['2024-03-02T15:25:00', '2024-03-03T23:45:00'], 'end': ['2024-03-02T15:25:00', '2024-03-03T23:45:00'], 'clicks': [1, 1]}}
    generated: true
  - label: 'gaps of hours and days'
    input:
      clicks: {'$dataframe': {'user': [1, 1, 1, 2, 2, 2], 'time': ['2024-03-02T07:20:00', '2024-03-01T15:10:00', '2024-02-29T23:00:00', '2024-03-03T15:40:00', '2024-03-01T23:15:00', '2024-03-03T15:40:00']}}
      gap_minutes: 485
    output: {'$dataframe': {'user': [1, 1, 1, 2, 2], 'session': [1, 2, 3, 1, 2], 'start': ['2024-02-29T23:00:00', '2024-03-01T15:10:00', '2024-03-02T07:20:00', '2024-03-01T23:15:00', '2024-03-03T15:40:00'], 'end': ['2024-02-29T23:00:00', '2024-03-01T15:10:00', '2024-03-02T07:20:00', '2024-03-01T23:15:00', '2024-03-03T15:40:00'], 'clicks': [1, 1, 1, 1, 2]}}
    generated: true
  - label: 'gaps of hours and days'
    input:
      clicks: {'$dataframe': {'user': [2, 2], 'time': ['2024-02-29T23:00:00', '2024-03-04T07:50:00']}}
      gap_minutes: 485
    output: {'$dataframe': {'user': [2, 2], 'session': [1, 2], 'start': ['2024-02-29T23:00:00', '2024-03-04T07:50:00'], 'end': ['2024-02-29T23:00:00', '2024-03-04T07:50:00'], 'clicks': [1, 1]}}
    generated: true
  - label: 'gaps near the limit'
    input: {clicks: {'$dataframe': {'user': [1], 'time': ['2024-03-01']}}, gap_minutes: 10}
    output: {'$dataframe': {'user': [1], 'session': [1], 'start': ['2024-03-01'], 'end': ['2024-03-01'], 'clicks': [1]}}
    generated: true
  - label: 'gaps near the limit'
    input: {clicks: {'$dataframe': {'user': [2], 'time': ['2024-02-29T23:00:00']}}, gap_minutes: 10}
    output: {'$dataframe': {'user': [2], 'session': [1], 'start': ['2024-02-29T23:00:00'], 'end': ['2024-02-29T23:00:00'], 'clicks': [1]}}
    generated: true
  - label: 'gaps near the limit'
    input: {clicks: {'$dataframe': {'user': [1], 'time': ['2024-02-29T23:00:00']}}, gap_minutes: 30}
    output: {'$dataframe': {'user': [1], 'session': [1], 'start': ['2024-02-29T23:00:00'], 'end': ['2024-02-29T23:00:00'], 'clicks': [1]}}
    generated: true
  - label: 'gaps of hours and days'
    input: {clicks: {'$dataframe': {'user': [1], 'time': ['2024-03-01T15:10:00']}}, gap_minutes: 485}
    output: {'$dataframe': {'user': [1], 'session': [1], 'start': ['2024-03-01T15:10:00'], 'end': ['2024-03-01T15:10:00'], 'clicks': [1]}}
    generated: true
  - label: 'gaps of hours and days'
    input:
      clicks: {'$dataframe': {'user': [1, 1, 1, 1, 1], 'time': ['2024-03-01T23:15:00', '2024-03-01T15:10:00', '2024-03-02T23:30:00', '2024-03-01T23:15:00', '2024-03-01T15:10:00']}}
      gap_minutes: 970
    output: {'$dataframe': {'user': [1, 1], 'session': [1, 2], 'start': ['2024-03-01T15:10:00', '2024-03-02T23:30:00'], 'end': ['2024-03-01T23:15:00', '2024-03-02T23:30:00'], 'clicks': [4, 1]}}
    generated: true
  - label: 'gaps near the limit'
    input:
      clicks: {'$dataframe': {'user': [2, 2, 2, 1, 1, 2, 2], 'time': ['2024-03-01T00:40:00', '2024-03-01T00:30:00', '2024-02-29T23:00:00', '2024-03-01T00:40:00', '2024-03-01T00:20:00', '2024-03-01T00:10:00', '2024-02-29T23:30:00']}}
      gap_minutes: 30
    output: {'$dataframe': {'user': [1, 2, 2], 'session': [1, 1, 2], 'start': ['2024-03-01T00:20:00', '2024-02-29T23:00:00', '2024-03-01T00:10:00'], 'end': ['2024-03-01T00:40:00', '2024-02-29T23:30:00', '2024-03-01T00:40:00'], 'clicks': [2, 2, 3]}}
    generated: true
  - label: 'gaps near the limit'
    input:
      clicks: {'$dataframe': {'user': [2, 1, 1], 'time': ['2024-02-29T23:40:00', '2024-03-01T00:20:00', '2024-03-01T00:20:00']}}
      gap_minutes: 10
    output: {'$dataframe': {'user': [1, 2], 'session': [1, 1], 'start': ['2024-03-01T00:20:00', '2024-02-29T23:40:00'], 'end': ['2024-03-01T00:20:00', '2024-02-29T23:40:00'], 'clicks': [2, 1]}}
    generated: true
