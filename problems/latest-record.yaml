title: Keep each customer's latest record
difficulty: easy
topic: Data Preparation
collection: Data Work in pandas
order: 3101
statement: |
  A customer table was exported with its whole history, in no particular order. Keep one row for
  each customer: the one with the latest `updated`.

  - If several rows share that time, keep the one that stands lowest in the table.
  - A missing `updated` counts as earlier than any time, and equal to any other missing one.
  - Keep the row as it is. A missing `plan` or `seats` means that the value was cleared, so it
    stays missing.

  Return a DataFrame with the same columns and types.
constraints:
  - '`records` has from 0 to 1,000 rows. Only `customer` is never missing. The index counts up from 0.'
function: latest_records
parameters: {records: dataframe}
columns:
  records: &record {customer: str, updated: datetime, plan: [free, plus, pro], seats: nullable int}
returns: *record
rows: any_order
teaching:
  background: |
    Tables that record each change have many rows for one key. Joining such a table without first
    reducing it to one row for each key multiplies the rows of the other table.
  approach: |
    Sort the rows so that the winner comes last, and drop the earlier rows of each customer.
  pitfalls: |
    - `groupby().last()` takes each column's last value that is not missing, so it can blend rows.
    - `sort_values` puts missing values last, and its default sort is not stable.
    - `idxmax` gives the first of several equal maxima.
generate: {cases: 13, seed: 1}
examples:
  - input:
      records:
        - [ann, 2024-03-05 09:00, pro, null]
        - [bo, 2024-03-02 12:00, free, 1]
        - [ann, 2024-03-01 08:00, plus, 4]
        - [bo, 2024-03-02 12:00, plus, 2]
    output: {'$dataframe': {'customer': ['bo', 'ann'], 'updated': ['2024-03-02T12:00:00', '2024-03-05T09:00:00'], 'plan': ['plus', 'pro'], 'seats': [2, null]}}
    reasoning: |
      The latest row of `ann` has no `seats`, and the older 4 does not fill the gap. The rows of `bo`
      tie, so the lower one wins.
hidden:
  - label: no records
    input: {records: []}
    output: {'$dataframe': {'customer': [], 'updated': [], 'plan': [], 'seats': []}}
  - label: a missing time beside a known one
    input: {records: [[a, 1969-07-20, free, 1], [a, null, pro, 2], [b, null, pro, 3], [b, 2024-01-01, plus, 4]]}
    output: {'$dataframe': {'customer': ['a', 'b'], 'updated': ['1969-07-20', '2024-01-01'], 'plan': ['free', 'plus'], 'seats': [1, 4]}}
  - label: a customer with only missing times
    input: {records: [[a, null, free, 1], [b, 2024-01-01, pro, 9], [a, null, plus, 2]]}
    output: {'$dataframe': {'customer': ['a', 'b'], 'updated': [null, '2024-01-01'], 'plan': ['plus', 'pro'], 'seats': [2, 9]}}
  - label: cleared values
    input: {records: [[a, 2024-01-01, pro, 5], [a, 2024-01-02, null, null]]}
    output: {'$dataframe': {'customer': ['a'], 'updated': ['2024-01-02'], 'plan': [null], 'seats': [null]}}
  - label: times a second apart
    input: {records: [[a, 2024-01-01 10:00:01, pro, 5], [a, 2024-01-01 10:00:00, free, 6]]}
    output: {'$dataframe': {'customer': ['a'], 'updated': ['2024-01-01T10:00:01'], 'plan': ['pro'], 'seats': [5]}}
  - label: identical rows
    input: {records: [[a, 2024-01-01, pro, 5], [a, 2024-01-01, pro, 5], [b, 2024-01-01, pro, 5]]}
    output: {'$dataframe': {'customer': ['a', 'b'], 'updated': ['2024-01-01', '2024-01-01'], 'plan': ['pro', 'pro'], 'seats': [5, 5]}}
  - label: many ties in a longer table
    input: {records: {customer: [a, b, e, c, c, e, b, a, b, e, c, c, e, b, a, b, e, c, c, e, b, a, b, e, c, c, e, b, a, b, e, c, c, e, b, a, b, e, c, c], updated: [2024-01-01, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-01, 2024-01-02, 2024-01-02, 2024-01-01, 2024-01-02], plan: [pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro, pro], seats: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39]}}
    output: {'$dataframe': {'customer': ['a', 'b', 'e', 'c'], 'updated': ['2024-01-02', '2024-01-02', '2024-01-02', '2024-01-02'], 'plan': ['pro', 'pro', 'pro', 'pro'], 'seats': [28, 36, 37, 39]}}
  - label: a tied row that comes back after another
    input: {records: [[a, 2024-01-01, pro, 5], [a, 2024-01-01, free, 1], [a, 2024-01-01, pro, 5]]}
    output: {'$dataframe': {'customer': ['a'], 'updated': ['2024-01-01'], 'plan': ['pro'], 'seats': [5]}}
  - label: names that nearly match, no seats, and a row with nothing left
    input:
      records:
        - [ann, 2024-03-05 09:00, free, 0]
        - [Ann, 2024-03-06 09:00, pro, 2]
        - ['ann ', 2024-03-04 09:00, pro, 2]
        - [bo, null, plus, 1]
        - [bo, null, null, null]
    output: {'$dataframe': {'customer': ['bo', 'ann ', 'ann', 'Ann'], 'updated': [null, '2024-03-04T09:00:00', '2024-03-05T09:00:00', '2024-03-06T09:00:00'], 'plan': [null, 'pro', 'free', 'pro'], 'seats': [null, 2, 0, 2]}}
  - label: 'missing values'
    input:
      records: {'$dataframe': {'customer': ['c', 'c'], 'updated': ['2024-02-29T06:30:00', '2024-02-28T23:00:00'], 'plan': ['free', 'plus'], 'seats': [3, null]}}
    output: {'$dataframe': {'customer': ['c'], 'updated': ['2024-02-29T06:30:00'], 'plan': ['free'], 'seats': [3]}}
    generated: true
  - label: 'tied times'
    input:
      records: {'$dataframe': {'customer': ['a', 'c', 'c', 'c', 'c', 'b', 'b'], 'updated': ['2024-02-28T23:00:00', '2024-03-01', '2024-02-28T23:00:00', '2024-03-01', '2024-02-29T06:30:00', '2024-03-01', '2024-02-28T23:00:00'], 'plan': ['plus', 'plus', 'pro', 'free', 'pro', 'plus', 'free'], 'seats': [2, 3, 1, 5, 8, 8, 3]}}
    output: {'$dataframe': {'customer': ['a', 'c', 'b'], 'updated': ['2024-02-28T23:00:00', '2024-03-01', '2024-03-01'], 'plan': ['plus', 'free', 'plus'], 'seats': [2, 5, 8]}}
    generated: true
  - label: 'tied times'
    input:
      records: {'$dataframe': {'customer': ['c'], 'updated': ['2024-02-28T23:00:00'], 'plan': ['pro'], 'seats': [1]}}
    output: {'$dataframe': {'customer': ['c'], 'updated': ['2024-02-28T23:00:00'], 'plan': ['pro'], 'seats': [1]}}
    generated: true
  - label: 'tied times'
    input:
      records: {'$dataframe': {'customer': ['b', 'a'], 'updated': ['2024-03-01', '2024-03-01'], 'plan': ['free', 'free'], 'seats': [2, 3]}}
    output: {'$dataframe': {'customer': ['b', 'a'], 'updated': ['2024-03-01', '2024-03-01'], 'plan': ['free', 'free'], 'seats': [2, 3]}}
    generated: true
  - label: 'missing times'
    input:
      records: {'$dataframe': {'customer': ['b', 'c'], 'updated': [null, '2024-02-29T06:30:00'], 'plan': ['free', 'pro'], 'seats': [3, 5]}}
    output: {'$dataframe': {'customer': ['b', 'c'], 'updated': [null, '2024-02-29T06:30:00'], 'plan': ['free', 'pro'], 'seats': [3, 5]}}
    generated: true
  - label: 'missing times'
    input:
      records: {'$dataframe': {'customer': ['a', 'a', 'c', 'c', 'b', 'a'], 'updated': ['2024-03-01', '2024-02-28T23:00:00', null, '2024-02-29T06:30:00', null, '2024-03-01'], 'plan': ['pro', 'free', 'free', 'free', 'free', 'plus'], 'seats': [1, 5, 3, 1, 2, 2]}}
    output: {'$dataframe': {'customer': ['b', 'c', 'a'], 'updated': [null, '2024-02-29T06:30:00', '2024-03-01'], 'plan': ['free', 'free', 'plus'], 'seats': [2, 1, 2]}}
    generated: true
  - label: 'missing times'
    input:
      records: {'$dataframe': {'customer': ['b', 'a'], 'updated': ['2024-02-28T23:00:00', null], 'plan': ['plus', 'plus'], 'seats': [1, 8]}}
    output: {'$dataframe': {'customer': ['a', 'b'], 'updated': [null, '2024-02-28T23:00:00'], 'plan': ['plus', 'plus'], 'seats': [8, 1]}}
    generated: true
  - label: 'missing values'
    input:
      records: {'$dataframe': {'customer': ['a'], 'updated': ['2024-02-28T23:00:00'], 'plan': [null], 'seats': [1]}}
    output: {'$dataframe': {'customer': ['a'], 'updated': ['2024-02-28T23:00:00'], 'plan': [null], 'seats': [1]}}
    generated: true
  - label: 'tied times'
    input:
      records: {'$dataframe': {'customer': ['b'], 'updated': ['2024-02-28T23:00:00'], 'plan': ['free'], 'seats': [3]}}
    output: {'$dataframe': {'customer': ['b'], 'updated': ['2024-02-28T23:00:00'], 'plan': ['free'], 'seats': [3]}}
    generated: true
  - label: 'tied times'
    input:
      records: {'$dataframe': {'customer': ['a'], 'updated': ['2024-02-28T23:00:00'], 'plan': ['pro'], 'seats': [2]}}
    output: {'$dataframe': {'customer': ['a'], 'updated': ['2024-02-28T23:00:00'], 'plan': ['pro'], 'seats': [2]}}
    generated: true
  - label: 'missing values'
    input:
      records: {'$dataframe': {'customer': ['c'], 'updated': ['2024-02-29T06:30:00'], 'plan': ['plus'], 'seats': [null]}}
    output: {'$dataframe': {'customer': ['c'], 'updated': ['2024-02-29T06:30:00'], 'plan': ['plus'], 'seats': [null]}}
    generated: true
  - label: 'missing times'
    input:
      records: {'$dataframe': {'customer': ['c', 'a', 'a', 'a', 'a'], 'updated': [null, '2024-02-29T06:30:00', '2024-02-29T06:30:00', null, '2024-02-29T06:30:00'], 'plan': ['free', 'free', 'pro', 'plus', 'free'], 'seats': [2, 5, 1, 1, 1]}}
    output: {'$dataframe': {'customer': ['c', 'a'], 'updated': [null, '2024-02-29T06:30:00'], 'plan': ['free', 'free'], 'seats': [2, 1]}}
    generated: true
  - label: 'tied times'
    input:
      records: {'$dataframe': {'customer': ['c', 'c', 'a', 'c', 'a', 'b', 'c'], 'updated': ['2024-02-29T06:30:00', '2024-03-01', '2024-03-01', '2024-02-29T06:30:00', '2024-03-01', '2024-02-29T06:30:00', '2024-02-29T06:30:00'], 'plan': ['pro', 'plus', 'pro', 'plus', 'pro', 'pro', 'pro'], 'seats': [3, 1, 1, 5, 2, 1, 3]}}
    output: {'$dataframe': {'customer': ['b', 'c', 'a'], 'updated': ['2024-02-29T06:30:00', '2024-03-01', '2024-03-01'], 'plan': ['pro', 'plus', 'pro'], 'seats': [1, 1, 2]}}
    generated: true
