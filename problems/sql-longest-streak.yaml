title: Every user's longest daily streak
difficulty: hard
topic: SQL
collection: SQL for Features
order: 3204
related: [click-sessions, sql-best-runs]
statement: |
  A *streak* is a run of consecutive calendar days, on each of which a user logged in at least once.

  Return one row for each user in `users`. `days` is the length of their longest streak, and
  `first_day` is the date on which it began. If several streaks are the longest, take the earliest.
  A user who never logged in has 0 and NULL.
constraints:
  - Each table has from 0 to 1,000 rows, in any order, with no NULL.
  - No user occurs twice in `users`, and each user of `logins` is there.
query: QUERY
parameters: {users: table, logins: table}
columns:
  users: {user_id: int}
  logins: {user_id: int, logged_at: datetime}
returns: {user_id: int, days: int, first_day: date}
teaching:
  background: |
    Finding runs of consecutive values is known as *gaps and islands*. The same query finds outages,
    unbroken subscriptions and days in stock.
  approach: |
    Number each user's distinct days in order. Within a streak, the day and its number both rise by
    1, so their difference is constant, and it names the streak.
  steps: |
    1. Reduce the logins to distinct pairs of user and `date(logged_at)`.
    2. Subtract `ROW_NUMBER()` from `julianday` of the day, and group by the result.
    3. Rank each user's streaks, and join the best to `users`.
  pitfalls: |
    - Two logins on one day upset the numbering.
    - Two users can have the same difference, so group by the user too.
equivalent_mutants:
  - line: 'SELECT *, julianday(day) - RANK() OVER (PARTITION BY user_id ORDER BY day) AS streak'
    reason: A user's days are distinct, so none tie.
  - line: 'SELECT *, ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY days DESC, first_day ASC) AS place'
    reason: No two of a user's streaks begin on one day.
generate: {cases: 13, seed: 1}
examples:
  - input:
      users: [[1], [2]]
      logins:
        - [1, 2024-02-26 10:00]
        - [1, 2024-02-28 23:50]
        - [1, 2024-02-29 00:10]
        - [1, 2024-02-29 18:00]
        - [1, 2024-03-01 21:00]
    output: {'$dataframe': {'user_id': [1, 2], 'days': [3, 0], 'first_day': ['2024-02-28', null]}}
    reasoning: |
      User 1 misses 27 February, and then logs in on three days running. The two logins of 29 February
      make one day.
hidden:
  - label: no users
    input: {users: [], logins: []}
    output: {'$dataframe': {'user_id': [], 'days': [], 'first_day': []}}
  - label: no logins
    input: {users: [[2], [1]], logins: []}
    output: {'$dataframe': {'user_id': [2, 1], 'days': [0, 0], 'first_day': [null, null]}}
  - label: streaks of equal length
    input: {users: [[1]], logins: [[1, 2024-01-08], [1, 2024-01-09], [1, 2024-01-01], [1, 2024-01-02]]}
    output: {'$dataframe': {'user_id': [1], 'days': [2], 'first_day': ['2024-01-01']}}
  - label: across the new year
    input: {users: [[1]], logins: [[1, 2023-12-31], [1, 2024-01-01], [1, 2024-01-02]]}
    output: {'$dataframe': {'user_id': [1], 'days': [3], 'first_day': ['2023-12-31']}}
  - label: hours apart and days apart
    input: {users: [[1], [2]], logins: [[1, 2024-01-01 00:01], [1, 2024-01-02 23:59], [2, 2024-01-01 23:59], [2, 2024-01-03 00:01]]}
    output: {'$dataframe': {'user_id': [1, 2], 'days': [2, 1], 'first_day': ['2024-01-01', '2024-01-01']}}
  - label: one user carries on where another stops
    input: {users: [[1], [2]], logins: [[1, 2024-01-01], [1, 2024-01-02], [2, 2024-01-03], [2, 2024-01-04]]}
    output: {'$dataframe': {'user_id': [1, 2], 'days': [2, 2], 'first_day': ['2024-01-01', '2024-01-03']}}
  - label: the next day of another month
    input: {users: [[1]], logins: [[1, 2024-01-05], [1, 2024-02-06]]}
    output: {'$dataframe': {'user_id': [1], 'days': [1], 'first_day': ['2024-01-05']}}
  - label: across the end of a leap year
    input: {users: [[1], [2]], logins: [[1, 2024-12-30], [1, 2024-12-31], [1, 2025-01-01], [2, 2024-12-31], [2, 2025-01-02]]}
    output: {'$dataframe': {'user_id': [1, 2], 'days': [3, 1], 'first_day': ['2024-12-30', '2024-12-31']}}
  - label: shorter streaks before and after the longest
    input: {users: [[1]], logins: [[1, 2024-05-09], [1, 2024-05-01], [1, 2024-05-05], [1, 2024-05-03], [1, 2024-05-04]]}
    output: {'$dataframe': {'user_id': [1], 'days': [3], 'first_day': ['2024-05-03']}}
  - label: several logins a day
    input: {users: [[1]], logins: [[1, 2024-05-01 08:00], [1, 2024-05-02 08:00], [1, 2024-05-02 08:00], [1, 2024-05-02 20:00], [1, 2024-05-03 08:00]]}
    output: {'$dataframe': {'user_id': [1], 'days': [3], 'first_day': ['2024-05-01']}}
  - label: a long streak, and users who log in at the same times
    input:
      users: [
        [0], [7], [10], [4000000000],
      ]
      logins: [
        [0, 2023-12-25 10:00], [0, 2024-01-02 10:00], [0, 2023-12-27 10:00],
        [0, 2024-01-09 10:00], [0, 2024-01-01 10:00], [0, 2024-01-10 10:00],
        [7, 2024-12-23 10:00], [4000000000, 2024-01-11 10:00], [4000000000, 2023-12-27 10:00],
        [7, 2023-12-23 10:00], [0, 2023-12-29 10:00], [0, 2023-12-26 10:00],
        [4000000000, 2023-12-26 10:00], [4000000000, 2023-12-23 10:00],
        [4000000000, 2024-01-10 10:00], [0, 2023-12-28 10:00], [0, 2023-12-24 10:00],
        [0, 2023-12-30 10:00], [0, 2025-01-23 10:00], [0, 2023-12-23 10:00],
        [4000000000, 2023-12-24 10:00], [4000000000, 2023-12-28 10:00], [0, 2024-01-03 10:00],
        [4000000000, 2024-01-12 10:00], [0, 2023-12-31 10:00], [4000000000, 2023-12-28 10:00],
      ]
    output: {'$dataframe': {'user_id': [0, 7, 10, 4000000000], 'days': [12, 1, 0, 3], 'first_day': ['2023-12-23', '2023-12-23', null, '2023-12-26']}}
  - label: the last second of a day and the first of the next
    input: {users: [[1]], logins: [[1, 2024-03-01 23:59:59], [1, 2024-03-02 00:00]]}
    output: {'$dataframe': {'user_id': [1], 'days': [2], 'first_day': ['2024-03-01']}}
  - label: 'across two months'
    input:
      users: {'$dataframe': {'user_id': [1, 2, 3]}}
      logins: {'$dataframe': {'user_id': [1, 1, 3, 3], 'logged_at': ['2023-02-27 19:00:00', '2023-03-02 07:00:00', '2023-03-03 04:00:00', '2023-02-26 12:00:00']}}
    output: {'$dataframe': {'user_id': [1, 2, 3], 'days': [1, 0, 1], 'first_day': ['2023-02-27', null, '2023-02-26']}}
    generated: true
  - label: 'within a month'
    input:
      users: {'$dataframe': {'user_id': [1]}}
      logins: {'$dataframe': {'user_id': [1], 'logged_at': ['2024-06-09 05:00:00']}}
    output: {'$dataframe': {'user_id': [1], 'days': [1], 'first_day': ['2024-06-09']}}
    generated: true
  - label: 'within a month'
    input:
      users: {'$dataframe': {'user_id': [1]}}
      logins: {'$dataframe': {'user_id': [1, 1], 'logged_at': ['2024-06-06 11:00:00', '2024-06-09 01:00:00']}}
    output: {'$dataframe': {'user_id': [1], 'days': [1], 'first_day': ['2024-06-06']}}
    generated: true
  - label: 'across two months'
    input:
      users: {'$dataframe': {'user_id': [1]}}
      logins: {'$dataframe': {'user_id': [1, 1, 1, 1], 'logged_at': ['2023-02-26 05:00:00', '2023-02-27 23:00:00', '2023-02-27 21:00:00', '2023-03-02 12:00:00']}}
    output: {'$dataframe': {'user_id': [1], 'days': [2], 'first_day': ['2023-02-26']}}
    generated: true
  - label: 'across two months'
    input:
      users: {'$dataframe': {'user_id': [1, 2]}}
      logins: {'$dataframe': {'user_id': [1, 1, 2], 'logged_at': ['2023-02-27 20:00:00', '2023-03-03 21:00:00', '2023-03-02 11:00:00']}}
    output: {'$dataframe': {'user_id': [1, 2], 'days': [1, 1], 'first_day': ['2023-02-27', '2023-03-02']}}
    generated: true
  - label: 'across two months'
    input:
      users: {'$dataframe': {'user_id': [1]}}
      logins: {'$dataframe': {'user_id': [1, 1, 1, 1, 1, 1], 'logged_at': ['2023-02-26 03:00:00', '2023-02-28 17:00:00', '2023-02-26 09:00:00', '2023-02-26 02:00:00', '2023-03-02 21:00:00', '2023-02-26 23:00:00']}}
    output: {'$dataframe': {'user_id': [1], 'days': [1], 'first_day': ['2023-02-26']}}
    generated: true
  - label: 'across two months'
    input:
      users: {'$dataframe': {'user_id': [1, 2]}}
      logins: {'$dataframe': {'user_id': [1, 1, 2, 1], 'logged_at': ['2023-02-28 20:00:00', '2023-02-25 19:00:00', '2023-03-01 21:00:00', '2023-02-28 08:00:00']}}
    output: {'$dataframe': {'user_id': [1, 2], 'days': [1, 1], 'first_day': ['2023-02-25', '2023-03-01']}}
    generated: true
  - label: 'within a month'
    input:
      users: {'$dataframe': {'user_id': [1, 2, 3]}}
      logins: {'$dataframe': {'user_id': [1], 'logged_at': ['2024-06-06 00:00:00']}}
    output: {'$dataframe': {'user_id': [1, 2, 3], 'days': [1, 0, 0], 'first_day': ['2024-06-06', null, null]}}
    generated: true
  - label: 'across two months'
    input:
      users: {'$dataframe': {'user_id': [1]}}
      logins: {'$dataframe': {'user_id': [1, 1], 'logged_at': ['2023-02-25 09:00:00', '2023-02-25 20:00:00']}}
    output: {'$dataframe': {'user_id': [1], 'days': [1], 'first_day': ['2023-02-25']}}
    generated: true
  - label: 'within a month'
    input:
      users: {'$dataframe': {'user_id': [1]}}
      logins: {'$dataframe': {'user_id': [1], 'logged_at': ['2024-06-08 04:00:00']}}
    output: {'$dataframe': {'user_id': [1], 'days': [1], 'first_day': ['2024-06-08']}}
    generated: true
  - label: 'across two months'
    input:
      users: {'$dataframe': {'user_id': [1, 2, 3]}}
      logins: {'$dataframe': {'user_id': [1, 1], 'logged_at': ['2023-03-02 04:00:00', '2023-03-03 22:00:00']}}
    output: {'$dataframe': {'user_id': [1, 2, 3], 'days': [2, 0, 0], 'first_day': ['2023-03-02', null, null]}}
    generated: true
  - label: 'within a month'
    input:
      users: {'$dataframe': {'user_id': [1, 2]}}
      logins: {'$dataframe': {'user_id': [1, 1, 1, 1, 2, 1, 1, 1, 1, 1], 'logged_at': ['2024-06-03 05:00:00', '2024-06-06 00:00:00', '2024-06-07 00:00:00', '2024-06-09 12:00:00', '2024-06-09 01:00:00', '2024-06-04 04:00:00', '2024-06-03 10:00:00', '2024-06-03 00:00:00', '2024-06-03 01:00:00', '2024-06-06 15:00:00']}}
    output: {'$dataframe': {'user_id': [1, 2], 'days': [2, 1], 'first_day': ['2024-06-03', '2024-06-09']}}
    generated: true
  - label: 'across two months'
    input:
      users: {'$dataframe': {'user_id': [1, 2, 3]}}
      logins: {'$dataframe': {'user_id': [3, 3, 1], 'logged_at': ['2023-02-27 22:00:00', '2023-02-27 01:00:00', '2023-03-02 17:00:00']}}
    output: {'$dataframe': {'user_id': [1, 2, 3], 'days': [1, 0, 1], 'first_day': ['2023-03-02', null, '2023-02-27']}}
    generated: true
