title: A churn label table with no look-ahead
difficulty: medium
topic: SQL
collection: SQL for Features
order: 3203
related: [point-in-time-join, sql-conversion-by-arm]
statement: |
  Build the training table of a churn model, as of the midnight at which the day `:cutoff` begins.
  Features may use only events before that instant, and the label only events from it on.

  Return one row for each user who has an event on any of the 30 days before `:cutoff`.

  | Column | Meaning |
  |---|---|
  | `user_id` | The user. |
  | `recent_events` | How many events they have on those 30 days. |
  | `days_idle` | The calendar days from their last event before the cutoff to `:cutoff`. It is 1 for any time on the day before. |
  | `churned` | 1 if they have no event on the 14 days that start with `:cutoff`, and otherwise 0. |
constraints:
  - '`events` has from 0 to 1,000 rows, with no NULL. Equal rows are separate events.'
  - '`:cutoff` is a date such as `2024-03-31`.'
query: QUERY
parameters: {events: table, cutoff: str}
columns:
  events: {user_id: int, happened_at: datetime}
returns: {user_id: int, recent_events: int, days_idle: int, churned: int}
teaching:
  background: |
    "Days since the last event" predicts churn perfectly if it is computed on the whole log, because
    it then contains the label. A cutoff divides the log into what the model may know and what it
    must predict. The choice of users has to respect it too.
  approach: |
    Group the events of the 30 days by user, for the features. Get the label from a separate look at
    the 14 days. `date(:cutoff, '-30 days')` shifts a date, and `julianday` makes one a number.
  pitfalls: |
    - Times are text, so `'2024-03-31 00:00:00' <= '2024-03-31'` is false. Use `>=` and `<`, or
      compare dates with dates.
    - Joining past events to future ones multiplies the count.
generate: {cases: 14, seed: 1}
examples:
  - input:
      events:
        - [1, 2024-03-10 08:00]
        - [1, 2024-03-30 22:00]
        - [1, 2024-04-02 09:00]
        - [2, 2024-03-21 13:00]
        - [2, 2024-04-20 10:00]
        - [3, 2024-04-01 15:00]
      cutoff: 2024-03-31
    output: {'$dataframe': {'user_id': [1, 2], 'recent_events': [2, 1], 'days_idle': [1, 10], 'churned': [0, 1]}}
    reasoning: |
      The features cover 1 to 30 March, and the label 31 March to 13 April. User 2 returns too late, and
      has churned. User 3 was not yet known at the cutoff, and has no row.
hidden:
  - label: no events
    input: {events: [], cutoff: 2024-03-31}
    output: {'$dataframe': {'user_id': [], 'recent_events': [], 'days_idle': [], 'churned': []}}
  - label: the start of the 30 days
    input: {events: [[1, 2024-02-29 23:59:59], [2, 2024-03-01], [2, 2024-02-29 12:00]], cutoff: 2024-03-31}
    output: {'$dataframe': {'user_id': [2], 'recent_events': [1], 'days_idle': [30], 'churned': [1]}}
  - label: either side of the cutoff
    input: {events: [[1, 2024-03-30 23:59:59], [1, 2024-03-31], [2, 2024-03-31], [3, 2024-03-30 23:59:59]], cutoff: 2024-03-31}
    output: {'$dataframe': {'user_id': [1, 3], 'recent_events': [1, 1], 'days_idle': [1, 1], 'churned': [0, 1]}}
  - label: the end of the 14 days
    input: {events: [[1, 2024-03-20], [1, 2024-04-13 23:59:59], [2, 2024-03-20], [2, 2024-04-14]], cutoff: 2024-03-31}
    output: {'$dataframe': {'user_id': [1, 2], 'recent_events': [1, 1], 'days_idle': [11, 11], 'churned': [0, 1]}}
  - label: equal rows on both sides
    input: {events: [[1, 2023-12-25], [1, 2023-12-25], [1, 2024-01-06], [1, 2024-01-06]], cutoff: 2024-01-05}
    output: {'$dataframe': {'user_id': [1], 'recent_events': [2], 'days_idle': [11], 'churned': [0]}}
  - label: a user who returns after a long absence
    input: {events: [[1, 2023-01-01], [1, 2023-03-02]], cutoff: 2023-03-01}
    output: {'$dataframe': {'user_id': [], 'recent_events': [], 'days_idle': [], 'churned': []}}
  - label: a longer log, in which users share times
    input:
      events: [
        [4000000000, 2023-12-01 00:00], [7, 2024-01-14 23:59], [7, 2023-12-01 00:00],
        [0, 2023-12-17 00:00], [7, 2023-12-01 23:59], [10, 2023-12-17 00:00],
        [7, 2023-12-17 23:59], [10, 2022-12-30 23:59], [4000000000, 2023-12-01 00:00],
        [10, 2023-11-30 23:59], [10, 2024-01-14 00:00], [10, 2023-11-30 23:59],
        [10, 2023-12-20 23:59], [10, 2023-12-01 23:59], [4000000000, 2023-12-01 00:00],
        [10, 2022-12-30 23:59], [4000000000, 2022-12-30 23:59], [10, 2023-12-30 00:00],
        [4000000000, 2022-12-30 00:00], [7, 2023-11-30 00:00], [4000000000, 2023-12-30 23:59],
        [10, 2023-12-31 00:00], [10, 2023-12-20 00:00], [4000000000, 2023-11-30 00:00],
        [10, 2024-01-13 23:59], [7, 2023-12-30 23:59], [0, 2023-12-20 23:59],
      ]
      cutoff: '2023-12-31'
    output: {'$dataframe': {'user_id': [0, 7, 10, 4000000000], 'recent_events': [2, 4, 5, 4], 'days_idle': [11, 1, 1, 1], 'churned': [1, 1, 0, 1]}}
  - label: 'far from the edges'
    input:
      events: {'$dataframe': {'user_id': [1, 2, 2, 1], 'happened_at': ['2023-12-27 23:00:00', '2024-01-21 23:00:00', '2024-01-21 23:00:00', '2024-01-21 23:00:00']}}
      cutoff: '2024-02-10'
    output: {'$dataframe': {'user_id': [1, 2], 'recent_events': [1, 2], 'days_idle': [20, 20], 'churned': [1, 1]}}
    generated: true
  - label: 'near the edges'
    input:
      events: {'$dataframe': {'user_id': [3], 'happened_at': ['2024-01-10 00:00:00']}}
      cutoff: '2024-02-10'
    output: {'$dataframe': {'user_id': [], 'recent_events': [], 'days_idle': [], 'churned': []}}
    generated: true
  - label: 'near the edges'
    input:
      events: {'$dataframe': {'user_id': [2, 1], 'happened_at': ['2024-10-09 23:00:00', '2024-10-09 09:00:00']}}
      cutoff: '2024-10-10'
    output: {'$dataframe': {'user_id': [1, 2], 'recent_events': [1, 1], 'days_idle': [1, 1], 'churned': [1, 1]}}
    generated: true
  - label: 'near the edges'
    input:
      events: {'$dataframe': {'user_id': [3, 1, 2, 3], 'happened_at': ['2024-07-24 00:00:00', '2024-06-10 00:00:00', '2024-07-24 00:00:00', '2024-06-09 23:00:00']}}
      cutoff: '2024-07-10'
    output: {'$dataframe': {'user_id': [1], 'recent_events': [1], 'days_idle': [30], 'churned': [1]}}
    generated: true
  - label: 'far from the edges'
    input:
      events: {'$dataframe': {'user_id': [2, 3, 2], 'happened_at': ['2024-06-04 00:00:00', '2024-03-26 23:00:00', '2024-04-20 23:00:00']}}
      cutoff: '2024-05-10'
    output: {'$dataframe': {'user_id': [2], 'recent_events': [1], 'days_idle': [20], 'churned': [1]}}
    generated: true
  - label: 'near the edges'
    input:
      events: {'$dataframe': {'user_id': [1, 1, 1, 2, 3, 3], 'happened_at': ['2024-11-09 23:00:00', '2024-12-09 00:00:00', '2024-12-09 00:00:00', '2024-12-10 23:00:00', '2024-12-10 00:00:00', '2024-11-09 23:00:00']}}
      cutoff: '2024-12-10'
    output: {'$dataframe': {'user_id': [1], 'recent_events': [2], 'days_idle': [1], 'churned': [1]}}
    generated: true
  - label: 'far from the edges'
    input:
      events: {'$dataframe': {'user_id': [3, 1, 2, 2], 'happened_at': ['2024-06-05 09:00:00', '2024-06-05 00:00:00', '2024-07-05 09:00:00', '2024-07-05 23:00:00']}}
      cutoff: '2024-06-10'
    output: {'$dataframe': {'user_id': [1, 3], 'recent_events': [1, 1], 'days_idle': [5, 5], 'churned': [1, 1]}}
    generated: true
  - label: 'near the edges'
    input:
      events: {'$dataframe': {'user_id': [3], 'happened_at': ['2024-01-10 00:00:00']}}
      cutoff: '2024-01-10'
    output: {'$dataframe': {'user_id': [], 'recent_events': [], 'days_idle': [], 'churned': []}}
    generated: true
  - label: 'near the edges'
    input:
      events: {'$dataframe': {'user_id': [1, 3], 'happened_at': ['2024-07-09 00:00:00', '2024-06-09 00:00:00']}}
      cutoff: '2024-07-10'
    output: {'$dataframe': {'user_id': [1], 'recent_events': [1], 'days_idle': [1], 'churned': [1]}}
    generated: true
  - label: 'near the edges'
    input:
      events: {'$dataframe': {'user_id': [1], 'happened_at': ['2024-04-09 23:00:00']}}
      cutoff: '2024-04-10'
    output: {'$dataframe': {'user_id': [1], 'recent_events': [1], 'days_idle': [1], 'churned': [1]}}
    generated: true
  - label: 'far from the edges'
    input:
      events: {'$dataframe': {'user_id': [2, 3], 'happened_at': ['2024-03-21 00:00:00', '2024-04-16 23:00:00']}}
      cutoff: '2024-04-10'
    output: {'$dataframe': {'user_id': [2], 'recent_events': [1], 'days_idle': [20], 'churned': [1]}}
    generated: true
  - label: 'near the edges'
    input:
      events: {'$dataframe': {'user_id': [1, 1, 1, 2, 1, 1, 1], 'happened_at': ['2024-04-09 00:00:00', '2024-04-09 09:00:00', '2024-04-09 00:00:00', '2024-04-23 00:00:00', '2024-03-11 09:00:00', '2024-03-10 00:00:00', '2024-03-11 00:00:00']}}
      cutoff: '2024-04-10'
    output: {'$dataframe': {'user_id': [1], 'recent_events': [5], 'days_idle': [1], 'churned': [1]}}
    generated: true
  - label: 'far from the edges'
    input:
      events: {'$dataframe': {'user_id': [3, 3, 1], 'happened_at': ['2024-09-26 23:00:00', '2024-12-05 09:00:00', '2024-11-05 00:00:00']}}
      cutoff: '2024-11-10'
    output: {'$dataframe': {'user_id': [1], 'recent_events': [1], 'days_idle': [5], 'churned': [1]}}
    generated: true
  - label: 'near the edges'
    input:
      events: {'$dataframe': {'user_id': [2, 1, 2, 1, 1], 'happened_at': ['2024-06-09 00:00:00', '2024-07-23 00:00:00', '2024-07-23 00:00:00', '2024-07-23 09:00:00', '2024-07-09 00:00:00']}}
      cutoff: '2024-07-10'
    output: {'$dataframe': {'user_id': [1], 'recent_events': [1], 'days_idle': [1], 'churned': [0]}}
    generated: true
