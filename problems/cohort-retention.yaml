title: Weekly retention by sign-up cohort
difficulty: hard
topic: Data Preparation
collection: Data Work in pandas
order: 3109
related: [click-sessions]
statement: |
  A calendar week starts at midnight as Monday begins. A *cohort* is all the users who signed up in
  one such week, and is named by the date of that Monday. Week 0 of a cohort is that same calendar
  week, week 1 is the next, and so on.

  A cohort's `retention` in a week is the fraction of all its users who have at least one row of
  `activity` in that week. Signing up is not itself activity.

  Return a row for each cohort that has users and each `week` from 0 to `weeks - 1`, even where the
  retention is 0. Sort the rows by `cohort`, and then by `week`.
constraints:
  - '`users` has from 1 to 1,000 rows, one for each user, and `activity` has from 0 to 1,000. Both are in any order, with no missing value.'
  - No activity is earlier than its user's sign-up. Ignore that of anyone who is not in `users`.
  - '`weeks` is from 1 to 60.'
function: weekly_retention
parameters: {users: dataframe, activity: dataframe, weeks: int}
columns:
  users: {user: int, signed_up: datetime}
  activity: {user: int, time: datetime}
returns: {cohort: date, week: int, retention: float}
rows: in_order
teaching:
  background: |
    A count of active users can grow while every user leaves sooner than before, because new ones hide
    the loss. Following each week's newcomers separately shows whether the product keeps them.
  approach: |
    Find each user's Monday, and join it to their activity. Whole weeks since that Monday give `week`.
    Count distinct users, reindex to all pairs of cohort and week, and divide by the cohorts' sizes.
  pitfalls: |
    - A cohort's size comes from `users`. Some of its users are never active.
    - Week numbers start again each year, so subtract dates.
    - `to_period("W-MON")` gives weeks that *end* on a Monday.
generate: {cases: 14, seed: 1}
examples:
  - input:
      users: [[1, 2024-01-03 10:00], [2, 2024-01-07 22:00], [3, 2024-01-08 09:00]]
      activity:
        - [1, 2024-01-03 11:00]
        - [1, 2024-01-05 08:00]
        - [2, 2024-01-08 07:00]
        - [1, 2024-01-14 20:00]
        - [3, 2024-01-16 12:00]
      weeks: 2
    output: {'$dataframe': {'cohort': ['2024-01-01', '2024-01-01', '2024-01-08', '2024-01-08'], 'week': [0, 1, 0, 1], 'retention': [0.5, 1.0, 0.0, 1.0]}}
    reasoning: |
      1 January 2024 was a Monday, so users 1 and 2 share its cohort. Only user 1 is active in week 0.
      User 2 returns nine hours after signing up, but that is already week 1.
hidden:
  - label: no activity
    input: {users: [[1, 2024-01-10], [2, 2024-01-02]], activity: [], weeks: 2}
    output: {'$dataframe': {'cohort': ['2024-01-01', '2024-01-01', '2024-01-08', '2024-01-08'], 'week': [0, 1, 0, 1], 'retention': [0.0, 0.0, 0.0, 0.0]}}
  - label: either side of Monday's midnight
    input: {users: [[1, 2024-01-07 23:59:59], [2, 2024-01-08]], activity: [[1, 2024-01-08], [2, 2024-01-14 23:59:59]], weeks: 2}
    output: {'$dataframe': {'cohort': ['2024-01-01', '2024-01-01', '2024-01-08', '2024-01-08'], 'week': [0, 1, 0, 1], 'retention': [0.0, 1.0, 1.0, 0.0]}}
  - label: across the new year
    input: {users: [[1, 2020-12-30], [2, 2021-01-02], [3, 2021-01-03]], activity: [[1, 2021-01-01], [2, 2021-01-05], [1, 2021-01-06], [3, 2021-01-12]], weeks: 3}
    output: {'$dataframe': {'cohort': ['2020-12-28', '2020-12-28', '2020-12-28'], 'week': [0, 1, 2], 'retention': [0.3333333333, 0.6666666667, 0.3333333333]}}
  - label: activity after the last week
    input: {users: [[1, 2024-01-01]], activity: [[1, 2024-01-08], [1, 2024-12-31]], weeks: 1}
    output: {'$dataframe': {'cohort': ['2024-01-01'], 'week': [0], 'retention': [0.0]}}
  - label: activity of unknown users
    input: {users: [[1, 2024-01-01], [2, 2024-01-02]], activity: [[9, 2024-01-02], [1, 2024-01-03]], weeks: 1}
    output: {'$dataframe': {'cohort': ['2024-01-01'], 'week': [0], 'retention': [0.5]}}
  - label: a week with no sign-up
    input: {users: [[1, 2024-01-17], [2, 2024-01-02]], activity: [[2, 2024-01-18], [1, 2024-01-18]], weeks: 3}
    output: {'$dataframe': {'cohort': ['2024-01-01', '2024-01-01', '2024-01-01', '2024-01-15', '2024-01-15', '2024-01-15'], 'week': [0, 1, 2, 0, 1, 2], 'retention': [0.0, 0.0, 1.0, 1.0, 0.0, 0.0]}}
  - label: more than ten weeks
    input: {users: [[1, 2024-01-03 10:00]], activity: [[1, 2024-01-16 10:00], [1, 2024-03-12 10:00]], weeks: 12}
    output: {'$dataframe': {'cohort': ['2024-01-01', '2024-01-01', '2024-01-01', '2024-01-01', '2024-01-01', '2024-01-01', '2024-01-01', '2024-01-01', '2024-01-01', '2024-01-01', '2024-01-01', '2024-01-01'], 'week': [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], 'retention': [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0]}}
  - label: cohorts a year apart, and users who sign up together
    input:
      users: [
        [0, 2024-03-05 10:00], [4000000000, 2023-03-07 10:00], [7, 2024-03-05 10:00],
        [10, 2024-03-05 10:00],
      ]
      activity: [
        [0, 2024-03-12 10:00], [7, 2024-03-12 10:00], [4000000000, 2024-03-05 10:00],
        [4000000000, 2023-03-07 10:00],
      ]
      weeks: 2
    output: {'$dataframe': {'cohort': ['2023-03-06', '2023-03-06', '2024-03-04', '2024-03-04'], 'week': [0, 1, 0, 1], 'retention': [1.0, 0.0, 0.0, 0.6666666667]}}
  - label: 'across the new year'
    input:
      users: {'$dataframe': {'user': [0, 1], 'signed_up': ['2025-01-02T01:00:00', '2024-12-26T13:00:00']}}
      activity: {'$dataframe': {'user': [1, 0, 0, 1, 1], 'time': ['2024-12-31T12:00:00', '2025-01-04T21:00:00', '2025-01-10T13:00:00', '2024-12-30T19:00:00', '2025-01-01T22:00:00']}}
      weeks: 3
    output: {'$dataframe': {'cohort': ['2024-12-23', '2024-12-23', '2024-12-23', '2024-12-30', '2024-12-30', '2024-12-30'], 'week': [0, 1, 2, 0, 1, 2], 'retention': [0.0, 1.0, 0.0, 1.0, 1.0, 0.0]}}
    generated: true
  - label: 'in spring'
    input:
      users: {'$dataframe': {'user': [0], 'signed_up': ['2024-04-06T17:00:00']}}
      activity: {'$dataframe': {'user': [0], 'time': ['2024-04-13T02:00:00']}}
      weeks: 2
    output: {'$dataframe': {'cohort': ['2024-04-01', '2024-04-01'], 'week': [0, 1], 'retention': [0.0, 1.0]}}
    generated: true
  - label: 'in spring'
    input:
      users: {'$dataframe': {'user': [0], 'signed_up': ['2024-04-08T21:00:00']}}
      activity: {'$dataframe': {'user': [0], 'time': ['2024-04-18T02:00:00']}}
      weeks: 2
    output: {'$dataframe': {'cohort': ['2024-04-08', '2024-04-08'], 'week': [0, 1], 'retention': [0.0, 1.0]}}
    generated: true
  - label: 'in spring'
    input:
      users: {'$dataframe': {'user': [0, 1], 'signed_up': ['2024-04-07T06:00:00', '2024-04-09T23:00:00']}}
      activity: {'$dataframe': {'user': [0, 0, 1, 0, 1, 1, 1], 'time': ['2024-04-12T05:00:00', '2024-04-08T16:00:00', '2024-04-22', '2024-04-14T08:00:00', '2024-04-18T11:00:00', '2024-04-21T07:00:00', '2024-04-15T15:00:00']}}
      weeks: 1
    output: {'$dataframe': {'cohort': ['2024-04-01', '2024-04-08'], 'week': [0, 0], 'retention': [0.0, 0.0]}}
    generated: true
  - label: 'across the new year'
    input:
      users: {'$dataframe': {'user': [0, 1], 'signed_up': ['2025-01-02T14:00:00', '2024-12-30T21:00:00']}}
      activity: {'$dataframe': {'user': [0, 0, 1, 1], 'time': ['2025-01-10T09:00:00', '2025-01-13T05:00:00', '2025-01-04T20:00:00', '2025-01-04T03:00:00']}}
      weeks: 3
    output: {'$dataframe': {'cohort': ['2024-12-30', '2024-12-30', '2024-12-30'], 'week': [0, 1, 2], 'retention': [0.5, 0.5, 0.5]}}
    generated: true
  - label: 'across the new year'
    input:
      users: {'$dataframe': {'user': [0, 1, 2], 'signed_up': ['2024-12-31T10:00:00', '2024-12-26', '2024-12-27T02:00:00']}}
      activity: {'$dataframe': {'user': [0], 'time': ['2025-01-01T03:00:00']}}
      weeks: 2
    output: {'$dataframe': {'cohort': ['2024-12-23', '2024-12-23', '2024-12-30', '2024-12-30'], 'week': [0, 1, 0, 1], 'retention': [0.0, 0.0, 1.0, 0.0]}}
    generated: true
  - label: 'across the new year'
    input:
      users: {'$dataframe': {'user': [0, 1], 'signed_up': ['2024-12-28T17:00:00', '2025-01-01T12:00:00']}}
      activity: {'$dataframe': {'user': [0, 0, 1, 0, 1, 0, 1], 'time': ['2025-01-06T05:00:00', '2024-12-30T03:00:00', '2025-01-14T06:00:00', '2025-01-06T22:00:00', '2025-01-07T21:00:00', '2025-01-07T15:00:00', '2025-01-05T01:00:00']}}
      weeks: 2
    output: {'$dataframe': {'cohort': ['2024-12-23', '2024-12-23', '2024-12-30', '2024-12-30'], 'week': [0, 1, 0, 1], 'retention': [0.0, 1.0, 1.0, 1.0]}}
    generated: true
  - label: 'in spring'
    input:
      users: {'$dataframe': {'user': [0], 'signed_up': ['2024-04-04']}}
      activity: {'$dataframe': {'user': [0, 0, 0, 0, 0, 0], 'time': ['2024-04-04', '2024-04-15T08:00:00', '2024-04-16T01:00:00', '2024-04-16T01:00:00', '2024-04-16T18:00:00', '2024-04-15T08:00:00']}}
      weeks: 2
    output: {'$dataframe': {'cohort': ['2024-04-01', '2024-04-01'], 'week': [0, 1], 'retention': [1.0, 0.0]}}
    generated: true
  - label: 'across the new year'
    input:
      users: {'$dataframe': {'user': [0], 'signed_up': ['2024-12-26']}}
      activity: {'$dataframe': {'user': [0, 0], 'time': ['2025-01-01T09:00:00', '2024-12-26']}}
      weeks: 3
    output: {'$dataframe': {'cohort': ['2024-12-23', '2024-12-23', '2024-12-23'], 'week': [0, 1, 2], 'retention': [1.0, 1.0, 0.0]}}
    generated: true
  - label: 'in spring'
    input:
      users: {'$dataframe': {'user': [0], 'signed_up': ['2024-04-11T14:00:00']}}
      activity: {'$dataframe': {'user': [0], 'time': ['2024-04-14T10:00:00']}}
      weeks: 1
    output: {'$dataframe': {'cohort': ['2024-04-08'], 'week': [0], 'retention': [1.0]}}
    generated: true
  - label: 'across the new year'
    input:
      users: {'$dataframe': {'user': [0], 'signed_up': ['2024-12-27T15:00:00']}}
      activity: {'$dataframe': {'user': [0, 0, 0, 0, 0], 'time': ['2024-12-31T04:00:00', '2025-01-07T23:00:00', '2025-01-07T06:00:00', '2025-01-06T13:00:00', '2025-01-04T10:00:00']}}
      weeks: 3
    output: {'$dataframe': {'cohort': ['2024-12-23', '2024-12-23', '2024-12-23'], 'week': [0, 1, 2], 'retention': [0.0, 1.0, 1.0]}}
    generated: true
  - label: 'in spring'
    input:
      users: {'$dataframe': {'user': [0, 1, 2, 3], 'signed_up': ['2024-04-05T15:00:00', '2024-04-04T13:00:00', '2024-04-05T02:00:00', '2024-04-04T13:00:00']}}
      activity: {'$dataframe': {'user': [3, 1, 1, 2, 1], 'time': ['2024-04-04T13:00:00', '2024-04-04T13:00:00', '2024-04-13T01:00:00', '2024-04-05T19:00:00', '2024-04-07T09:00:00']}}
      weeks: 1
    output: {'$dataframe': {'cohort': ['2024-04-01'], 'week': [0], 'retention': [0.75]}}
    generated: true
  - label: 'across the new year'
    input:
      users: {'$dataframe': {'user': [0, 1], 'signed_up': ['2024-12-31T10:00:00', '2024-12-28T04:00:00']}}
      activity: {'$dataframe': {'user': [1, 0, 0, 1, 1, 0], 'time': ['2024-12-28T21:00:00', '2025-01-12T11:00:00', '2025-01-11T18:00:00', '2025-01-07T02:00:00', '2025-01-01T10:00:00', '2025-01-07T12:00:00']}}
      weeks: 2
    output: {'$dataframe': {'cohort': ['2024-12-23', '2024-12-23', '2024-12-30', '2024-12-30'], 'week': [0, 1, 0, 1], 'retention': [1.0, 1.0, 0.0, 1.0]}}
    generated: true
  - label: 'across the new year'
    input:
      users: {'$dataframe': {'user': [0, 1, 2], 'signed_up': ['2024-12-28T04:00:00', '2025-01-01T12:00:00', '2025-01-02T01:00:00']}}
      activity: {'$dataframe': {'user': [0], 'time': ['2025-01-09T05:00:00']}}
      weeks: 1
    output: {'$dataframe': {'cohort': ['2024-12-23', '2024-12-30'], 'week': [0, 0], 'retention': [0.0, 0.0]}}
    generated: true
