title: Conversion by experiment arm
difficulty: medium
topic: SQL
collection: SQL for Features
order: 3202
related: [sql-best-runs]
statement: |
  Each user in `assignments` was put into one `arm` of an experiment. A user is a *buyer* if they have
  at least one purchase at or after their `assigned_at`. Earlier purchases do not count, and nor do
  those of people who are not in the experiment.

  Return one row for each arm, with its number of `users`, its number of `buyers`, and its
  `conversion`, which is the second divided by the first. Sort the rows from the highest conversion to
  the lowest, and equal ones alphabetically by `arm`.
constraints:
  - Each table has from 0 to 1,000 rows, with no NULL. No user is assigned twice.
  - An arm's name is in lower-case letters.
query: QUERY
parameters: {assignments: table, purchases: table}
columns:
  assignments: {user_id: int, arm: str, assigned_at: datetime}
  purchases: {user_id: int, bought_at: datetime}
returns: {arm: str, users: int, buyers: int, conversion: float}
rows: in_order
teaching:
  background: |
    An experiment assigns users, so its rate must be one of users. Most of them buy nothing and have
    no row in `purchases`, while a few have many.
  approach: |
    Start from `assignments`, and decide for each row whether that user bought, by `EXISTS` or by a
    `LEFT JOIN`. Then group by arm.
  pitfalls: |
    - A `WHERE` on the right table of a `LEFT JOIN` drops the rows that had no match. Put it in `ON`.
    - After a join, `COUNT(*)` counts purchases and not users.
    - In SQLite, `1 / 2` is 0.
generate: {cases: 14, seed: 1}
examples:
  - input:
      assignments:
        - [1, control, 2024-05-01 09:00]
        - [2, control, 2024-05-01 10:00]
        - [3, control, 2024-05-02 08:00]
        - [4, new, 2024-05-01 09:30]
        - [5, new, 2024-05-02 11:00]
      purchases: [[1, 2024-05-03 12:00], [1, 2024-05-04 12:00], [4, 2024-05-01 09:45], [5, 2024-04-30 16:00]]
    output: {'$dataframe': {'arm': ['new', 'control'], 'users': [2, 3], 'buyers': [1, 1], 'conversion': [0.5, 0.3333]}}
    reasoning: |
      User 1 buys twice, and is one buyer of three. User 5 bought only before being assigned, so `new`
      has one buyer of two.
hidden:
  - label: an empty experiment
    input: {assignments: [], purchases: [[1, 2024-01-01]]}
    output: {'$dataframe': {'arm': [], 'users': [], 'buyers': [], 'conversion': []}}
  - label: no purchases
    input: {assignments: [[1, b, 2024-01-01], [2, a, 2024-01-01], [3, b, 2024-01-01]], purchases: []}
    output: {'$dataframe': {'arm': ['a', 'b'], 'users': [1, 2], 'buyers': [0, 0], 'conversion': [0.0, 0.0]}}
  - label: purchases around the instant of assignment
    input: {assignments: [[1, a, 2024-01-01 10:00], [2, b, 2024-01-01 10:00]], purchases: [[1, 2024-01-01 09:59:59], [2, 2024-01-01 10:00]]}
    output: {'$dataframe': {'arm': ['b', 'a'], 'users': [1, 1], 'buyers': [1, 0], 'conversion': [1.0, 0.0]}}
  - label: purchases both before and after
    input: {assignments: [[1, a, 2024-01-02], [2, a, 2024-01-02]], purchases: [[1, 2024-01-01], [1, 2024-01-03]]}
    output: {'$dataframe': {'arm': ['a'], 'users': [2], 'buyers': [1], 'conversion': [0.5]}}
  - label: buyers outside the experiment
    input: {assignments: [[1, a, 2024-01-01]], purchases: [[2, 2024-01-02]]}
    output: {'$dataframe': {'arm': ['a'], 'users': [1], 'buyers': [0], 'conversion': [0.0]}}
  - label: equal rates in arms of different sizes
    input: {assignments: [[1, c, 2024-01-01], [2, c, 2024-01-01], [3, b, 2024-01-01], [4, a, 2024-01-01]], purchases: [[1, 2024-01-02], [2, 2024-01-02], [3, 2024-01-02]]}
    output: {'$dataframe': {'arm': ['b', 'c', 'a'], 'users': [1, 2, 1], 'buyers': [1, 2, 0], 'conversion': [1.0, 1.0, 0.0]}}
  - label: equal rates with the larger arm first, and a purchase a year later
    input:
      assignments: [[1, b, 2024-05-01 09:00], [2, a, 2024-05-01 09:00], [3, a, 2024-05-01 09:00]]
      purchases: [[1, 2024-05-02 09:00], [2, 2025-06-01 09:00], [3, 2024-05-02 09:00]]
    output: {'$dataframe': {'arm': ['a', 'b'], 'users': [2, 1], 'buyers': [2, 1], 'conversion': [1.0, 1.0]}}
  - label: rates that barely differ
    input:
      assignments: [
        [1, a, 2024-05-01 09:00], [2, a, 2024-05-01 09:00], [3, a, 2024-05-01 09:00],
        [4, a, 2024-05-01 09:00], [5, a, 2024-05-01 09:00], [6, a, 2024-05-01 09:00],
        [7, a, 2024-05-01 09:00], [8, a, 2024-05-01 09:00], [9, a, 2024-05-01 09:00],
        [10, a, 2024-05-01 09:00], [11, a, 2024-05-01 09:00], [12, a, 2024-05-01 09:00],
        [13, a, 2024-05-01 09:00], [14, b, 2024-05-01 09:00], [15, b, 2024-05-01 09:00],
        [16, b, 2024-05-01 09:00], [17, b, 2024-05-01 09:00], [18, b, 2024-05-01 09:00],
        [19, b, 2024-05-01 09:00], [20, b, 2024-05-01 09:00], [21, b, 2024-05-01 09:00],
        [22, b, 2024-05-01 09:00], [23, b, 2024-05-01 09:00], [24, b, 2024-05-01 09:00],
        [25, b, 2024-05-01 09:00],
      ]
      purchases: [[1, 2024-05-02 09:00], [25, 2024-05-02 09:00]]
    output: {'$dataframe': {'arm': ['b', 'a'], 'users': [12, 13], 'buyers': [1, 1], 'conversion': [0.0833333333, 0.0769230769]}}
  - label: purchases within the minute of assignment
    input:
      assignments: [[0, a, 2024-05-01 09:00:30], [4000000000, b, 2024-05-01 09:00:30]]
      purchases: [[0, 2024-05-01 09:00:29], [4000000000, 2024-05-01 09:00:31]]
    output: {'$dataframe': {'arm': ['b', 'a'], 'users': [1, 1], 'buyers': [1, 0], 'conversion': [1.0, 0.0]}}
  - label: 'two arms'
    input:
      assignments: {'$dataframe': {'user_id': [0, 1], 'arm': ['b', 'a'], 'assigned_at': ['2024-05-01 09:00:00', '2024-05-01 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [1, 1, 1, 0, 0, 2], 'bought_at': ['2024-05-01 15:00:00', '2024-05-01 15:00:00', '2024-05-02 09:00:00', '2024-05-01 15:00:00', '2024-05-01 15:00:00', '2024-05-02 15:00:00']}}
    output: {'$dataframe': {'arm': ['a', 'b'], 'users': [1, 1], 'buyers': [1, 1], 'conversion': [1.0, 1.0]}}
    generated: true
  - label: 'two arms'
    input:
      assignments: {'$dataframe': {'user_id': [0], 'arm': ['b'], 'assigned_at': ['2024-05-01 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [1], 'bought_at': ['2024-05-01 09:00:00']}}
    output: {'$dataframe': {'arm': ['b'], 'users': [1], 'buyers': [0], 'conversion': [0.0]}}
    generated: true
  - label: 'two arms'
    input:
      assignments: {'$dataframe': {'user_id': [0], 'arm': ['a'], 'assigned_at': ['2024-05-02 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [], 'bought_at': []}}
    output: {'$dataframe': {'arm': ['a'], 'users': [1], 'buyers': [0], 'conversion': [0.0]}}
    generated: true
  - label: 'three arms'
    input:
      assignments: {'$dataframe': {'user_id': [0, 1], 'arm': ['c', 'a'], 'assigned_at': ['2024-05-01 09:00:00', '2024-05-01 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [2, 2], 'bought_at': ['2024-05-01 15:00:00', '2024-05-02 15:00:00']}}
    output: {'$dataframe': {'arm': ['a', 'c'], 'users': [1, 1], 'buyers': [0, 0], 'conversion': [0.0, 0.0]}}
    generated: true
  - label: 'three arms'
    input:
      assignments: {'$dataframe': {'user_id': [0, 1], 'arm': ['c', 'c'], 'assigned_at': ['2024-05-01 15:00:00', '2024-05-01 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [2, 1, 1, 1, 1, 2, 2], 'bought_at': ['2024-05-02 09:00:00', '2024-05-01 09:00:00', '2024-05-02 09:00:00', '2024-05-01 09:00:00', '2024-05-01 15:00:00', '2024-05-02 15:00:00', '2024-05-01 15:00:00']}}
    output: {'$dataframe': {'arm': ['c'], 'users': [2], 'buyers': [1], 'conversion': [0.5]}}
    generated: true
  - label: 'two arms'
    input:
      assignments: {'$dataframe': {'user_id': [0, 1, 2, 3, 4, 5], 'arm': ['b', 'a', 'b', 'a', 'b', 'a'], 'assigned_at': ['2024-05-01 09:00:00', '2024-05-01 15:00:00', '2024-05-01 15:00:00', '2024-05-01 09:00:00', '2024-05-02 09:00:00', '2024-05-01 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [2, 4, 4, 0, 5], 'bought_at': ['2024-05-01 15:00:00', '2024-05-02 09:00:00', '2024-05-02 15:00:00', '2024-05-02 09:00:00', '2024-05-02 15:00:00']}}
    output: {'$dataframe': {'arm': ['b', 'a'], 'users': [3, 3], 'buyers': [3, 1], 'conversion': [1.0, 0.3333333333]}}
    generated: true
  - label: 'three arms'
    input:
      assignments: {'$dataframe': {'user_id': [0, 1], 'arm': ['a', 'a'], 'assigned_at': ['2024-05-02 09:00:00', '2024-05-02 09:00:00']}}
      purchases: {'$dataframe': {'user_id': [1, 0, 2, 0, 0], 'bought_at': ['2024-05-02 15:00:00', '2024-05-02 15:00:00', '2024-05-01 15:00:00', '2024-05-02 09:00:00', '2024-05-02 09:00:00']}}
    output: {'$dataframe': {'arm': ['a'], 'users': [2], 'buyers': [2], 'conversion': [1.0]}}
    generated: true
  - label: 'two arms'
    input:
      assignments: {'$dataframe': {'user_id': [0], 'arm': ['b'], 'assigned_at': ['2024-05-01 09:00:00']}}
      purchases: {'$dataframe': {'user_id': [], 'bought_at': []}}
    output: {'$dataframe': {'arm': ['b'], 'users': [1], 'buyers': [0], 'conversion': [0.0]}}
    generated: true
  - label: 'three arms'
    input:
      assignments: {'$dataframe': {'user_id': [0], 'arm': ['a'], 'assigned_at': ['2024-05-01 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [0, 1, 0], 'bought_at': ['2024-05-01 15:00:00', '2024-05-02 09:00:00', '2024-05-01 15:00:00']}}
    output: {'$dataframe': {'arm': ['a'], 'users': [1], 'buyers': [1], 'conversion': [1.0]}}
    generated: true
  - label: 'two arms'
    input:
      assignments: {'$dataframe': {'user_id': [0], 'arm': ['a'], 'assigned_at': ['2024-05-01 09:00:00']}}
      purchases: {'$dataframe': {'user_id': [], 'bought_at': []}}
    output: {'$dataframe': {'arm': ['a'], 'users': [1], 'buyers': [0], 'conversion': [0.0]}}
    generated: true
  - label: 'two arms'
    input:
      assignments: {'$dataframe': {'user_id': [0], 'arm': ['a'], 'assigned_at': ['2024-05-01 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [1, 1, 0, 0], 'bought_at': ['2024-05-02 15:00:00', '2024-05-02 15:00:00', '2024-05-01 15:00:00', '2024-05-02 15:00:00']}}
    output: {'$dataframe': {'arm': ['a'], 'users': [1], 'buyers': [1], 'conversion': [1.0]}}
    generated: true
  - label: 'two arms'
    input:
      assignments: {'$dataframe': {'user_id': [0, 1, 2, 3, 4], 'arm': ['a', 'a', 'a', 'b', 'a'], 'assigned_at': ['2024-05-01 09:00:00', '2024-05-02 09:00:00', '2024-05-01 09:00:00', '2024-05-02 09:00:00', '2024-05-01 09:00:00']}}
      purchases: {'$dataframe': {'user_id': [0, 1, 1, 0, 5, 1], 'bought_at': ['2024-05-01 15:00:00', '2024-05-01 09:00:00', '2024-05-01 09:00:00', '2024-05-02 15:00:00', '2024-05-02 09:00:00', '2024-05-02 09:00:00']}}
    output: {'$dataframe': {'arm': ['a', 'b'], 'users': [4, 1], 'buyers': [2, 0], 'conversion': [0.5, 0.0]}}
    generated: true
  - label: 'three arms'
    input:
      assignments: {'$dataframe': {'user_id': [0, 1], 'arm': ['c', 'a'], 'assigned_at': ['2024-05-02 09:00:00', '2024-05-01 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [1, 2, 1, 2, 1, 2, 2], 'bought_at': ['2024-05-02 09:00:00', '2024-05-01 15:00:00', '2024-05-01 15:00:00', '2024-05-02 15:00:00', '2024-05-02 09:00:00', '2024-05-01 15:00:00', '2024-05-01 15:00:00']}}
    output: {'$dataframe': {'arm': ['a', 'c'], 'users': [1, 1], 'buyers': [1, 0], 'conversion': [1.0, 0.0]}}
    generated: true
  - label: 'three arms'
    input:
      assignments: {'$dataframe': {'user_id': [0, 1, 2], 'arm': ['b', 'c', 'a'], 'assigned_at': ['2024-05-01 09:00:00', '2024-05-01 15:00:00', '2024-05-01 15:00:00']}}
      purchases: {'$dataframe': {'user_id': [1], 'bought_at': ['2024-05-02 09:00:00']}}
    output: {'$dataframe': {'arm': ['c', 'a', 'b'], 'users': [1, 1, 1], 'buyers': [1, 0, 0], 'conversion': [1.0, 0.0, 0.0]}}
    generated: true
