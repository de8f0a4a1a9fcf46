title: An ordered funnel from raw events
difficulty: hard
topic: Data Preparation
collection: Data Work in pandas
order: 3110
related: [click-sessions, cohort-retention]
statement: |
  A funnel counts how many users get through each of a list of `steps`, in order. A user reaches step
  $k$ if you can pick one of their events for each of the first $k$ steps, with the right names and
  at strictly increasing times.

  Other events may come in between, and an event that came too early does no harm if it happens
  again later. A name may occur more than once in `steps`, and then needs an event for each time.

  Return one row for each step, in the order of `steps`. `step` is its name, and `users` is the number
  of users who reach it, which may be 0.
constraints:
  - '`events` has from 0 to 1,000 rows, in any order, with no missing value.'
  - '`steps` is a list of 1 to 6 names. Some may never occur in `events`.'
function: funnel
parameters: {events: dataframe, steps: list}
columns:
  events: {user: int, time: datetime, event: str}
returns: {step: str, users: int}
rows: in_order
teaching:
  background: |
    A funnel shows where people give up. Counting the users of each event separately overstates the
    later steps, since people also arrive there by other ways.
  approach: |
    Taking the earliest event that fits never hurts a later step. So keep, for each user who is still
    in the funnel, the time at which they reached the last step. For the next, take their earliest
    matching event after that time.
  pitfalls: |
    - Filter by time before you take the minimum. A user's first `buy` may be too early, and their
      second still count.
    - A loop over sorted rows lets two events of one instant pass as two steps.
generate: {cases: 12, seed: 1}
examples:
  - input:
      events:
        - [1, 2024-07-01 09:00, cart]
        - [1, 2024-07-01 09:05, view]
        - [1, 2024-07-01 09:10, cart]
        - [2, 2024-07-01 09:00, view]
        - [2, 2024-07-01 09:20, buy]
      steps: [view, cart, buy]
    output: {'$dataframe': {'step': ['view', 'cart', 'buy'], 'users': [2, 1, 0]}}
    reasoning: |
      The first `cart` of user 1 is too early, but the second counts. User 2 buys with no `cart`, and so
      reaches only the first step.
hidden:
  - label: no events
    input: {events: [], steps: [view, buy]}
    output: {'$dataframe': {'step': ['view', 'buy'], 'users': [0, 0]}}
  - label: two steps at one instant
    input: {events: [[1, 2024-01-01, view], [1, 2024-01-01, buy], [2, 2024-01-01, view], [2, 2024-01-01 00:00:01, buy]], steps: [view, buy]}
    output: {'$dataframe': {'step': ['view', 'buy'], 'users': [2, 1]}}
  - label: a repeated step
    input: {events: [[1, 2024-01-01, view], [1, 2024-01-02, view], [2, 2024-01-01, view], [2, 2024-01-01, view]], steps: [view, view]}
    output: {'$dataframe': {'step': ['view', 'view'], 'users': [2, 1]}}
  - label: nobody takes the first step
    input: {events: [[1, 2024-01-01, cart], [1, 2024-01-02, buy]], steps: [view, cart, buy]}
    output: {'$dataframe': {'step': ['view', 'cart', 'buy'], 'users': [0, 0, 0]}}
  - label: a user who goes through twice
    input: {events: [[1, 2024-01-01, view], [1, 2024-01-02, buy], [1, 2024-01-03, view], [1, 2024-01-04, buy]], steps: [view, buy]}
    output: {'$dataframe': {'step': ['view', 'buy'], 'users': [1, 1]}}
  - label: the first step again at the end
    input: {events: [[1, 2024-01-09, view], [1, 2024-01-02, buy], [1, 2024-01-01, view]], steps: [view, buy]}
    output: {'$dataframe': {'step': ['view', 'buy'], 'users': [1, 1]}}
  - label: a step after the first but before the second
    input: {events: [[1, 2024-01-01, view], [1, 2024-01-02, buy], [1, 2024-01-03, cart]], steps: [view, cart, buy]}
    output: {'$dataframe': {'step': ['view', 'cart', 'buy'], 'users': [1, 1, 0]}}
  - label: an early event that happens again
    input: {events: [[1, 2024-01-01, buy], [1, 2024-01-02, view], [1, 2024-01-03, help], [1, 2024-01-04, buy]], steps: [view, buy]}
    output: {'$dataframe': {'step': ['view', 'buy'], 'users': [1, 1]}}
  - label: two events at one instant, of which the second fits
    input: {events: [[1, 2024-07-01, view], [1, 2024-07-02, view], [1, 2024-07-02, cart], [2, 2024-07-01, view], [2, 2024-07-02, cart], [2, 2024-07-02, view]], steps: [view, cart]}
    output: {'$dataframe': {'step': ['view', 'cart'], 'users': [2, 2]}}
  - label: two later steps at one instant
    input: {events: [[1, 2024-01-01, view], [1, 2024-01-02, cart], [1, 2024-01-02, buy]], steps: [view, cart, buy]}
    output: {'$dataframe': {'step': ['view', 'cart', 'buy'], 'users': [1, 1, 0]}}
  - label: six steps
    input: {events: [[1, 2024-01-01, view], [1, 2024-01-02, cart], [1, 2024-01-03, view], [1, 2024-01-04, cart], [1, 2024-01-05, buy], [1, 2024-01-06, view], [2, 2024-01-01, view], [2, 2024-01-02, cart], [2, 2024-01-03, view], [2, 2024-01-04, buy], [2, 2024-01-05, cart]], steps: [view, cart, view, cart, buy, view]}
    output: {'$dataframe': {'step': ['view', 'cart', 'view', 'cart', 'buy', 'view'], 'users': [2, 2, 2, 2, 1, 1]}}
  - label: names that contain each other
    input:
      events: [[1, 2024-03-01 09:00, view], [1, 2024-03-01 09:05, buy_later], [2, 2024-03-01 09:00, preview], [2, 2024-03-01 09:05, buy], [3, 2024-03-01 09:00, View]]
      steps: [view, buy]
    output: {'$dataframe': {'step': ['view', 'buy'], 'users': [1, 0]}}
  - label: a longer log, with steps that are seconds or months apart
    input:
      events: [
        [10, 2024-01-29 00:00:01, cart], [10, 2024-01-29 00:00:01, cart],
        [11, 2023-12-20 00:00, cart], [10, 2023-12-20 00:00, cart], [10, 2024-01-29 00:00, cart],
        [10, 2023-12-20 00:00:01, buy], [4000000000, 2023-12-20 00:00:01, cart],
        [4000000000, 2023-12-20 00:00, view], [10, 2023-12-20 00:00, buy],
        [11, 2023-12-20 00:00:01, buy], [7, 2024-01-29 00:00, view],
        [10, 2023-12-20 00:00:01, buy], [7, 2023-12-20 00:00, buy], [0, 2023-12-20 00:00, view],
        [0, 2025-01-23 00:00, buy], [11, 2024-01-29 00:00:01, buy],
        [10, 2024-01-29 00:00:01, buy], [0, 2023-12-20 00:00:01, cart],
        [11, 2024-01-29 00:00:01, cart], [10, 2024-01-29 00:00:01, view],
        [4000000000, 2025-01-23 00:00, buy], [7, 2024-01-29 00:00:01, view],
        [10, 2023-12-20 00:00:01, buy], [11, 2024-01-29 00:00:01, cart],
      ]
      steps: [view, cart, buy]
    output: {'$dataframe': {'step': ['view', 'cart', 'buy'], 'users': [4, 2, 2]}}
  - label: 'steps that may repeat'
    input:
      events: {'$dataframe': {'user': [1, 1, 2, 2], 'time': ['2024-07-06', '2024-07-06', '2024-07-04', '2024-07-03'], 'event': ['view', 'view', 'view', 'buy']}}
      steps: ['view', 'cart', 'buy']
    output: {'$dataframe': {'step': ['view', 'cart', 'buy'], 'users': [2, 0, 0]}}
    generated: true
  - label: 'distinct steps'
    input:
      events: {'$dataframe': {'user': [2], 'time': ['2024-07-02'], 'event': ['cart']}}
      steps: ['view', 'cart']
    output: {'$dataframe': {'step': ['view', 'cart'], 'users': [0, 0]}}
    generated: true
  - label: 'distinct steps'
    input:
      events: {'$dataframe': {'user': [1, 1], 'time': ['2024-07-04', '2024-07-01'], 'event': ['cart', 'view']}}
      steps: ['view', 'cart']
    output: {'$dataframe': {'step': ['view', 'cart'], 'users': [1, 1]}}
    generated: true
  - label: 'steps that may repeat'
    input:
      events: {'$dataframe': {'user': [1, 2, 2, 2], 'time': ['2024-07-02', '2024-07-06', '2024-07-06', '2024-07-05'], 'event': ['view', 'view', 'cart', 'cart']}}
      steps: ['view']
    output: {'$dataframe': {'step': ['view'], 'users': [2]}}
    generated: true
  - label: 'steps that may repeat'
    input:
      events: {'$dataframe': {'user': [1, 2, 1], 'time': ['2024-07-06', '2024-07-02', '2024-07-05'], 'event': ['cart', 'cart', 'view']}}
      steps: ['view', 'cart']
    output: {'$dataframe': {'step': ['view', 'cart'], 'users': [1, 1]}}
    generated: true
  - label: 'steps that may repeat'
    input:
      events: {'$dataframe': {'user': [1, 2, 1, 1, 2, 1], 'time': ['2024-07-01', '2024-07-05', '2024-07-03', '2024-07-01', '2024-07-02', '2024-07-03'], 'event': ['view', 'cart', 'view', 'cart', 'view', 'cart']}}
      steps: ['view']
    output: {'$dataframe': {'step': ['view'], 'users': [2]}}
    generated: true
  - label: 'steps that may repeat'
    input:
      events: {'$dataframe': {'user': [1, 1, 2, 2], 'time': ['2024-07-01', '2024-07-04', '2024-07-02', '2024-07-06'], 'event': ['cart', 'cart', 'cart', 'view']}}
      steps: ['view', 'cart']
    output: {'$dataframe': {'step': ['view', 'cart'], 'users': [1, 0]}}
    generated: true
  - label: 'distinct steps'
    input:
      events: {'$dataframe': {'user': [1], 'time': ['2024-07-04'], 'event': ['view']}}
      steps: ['view', 'cart', 'buy']
    output: {'$dataframe': {'step': ['view', 'cart', 'buy'], 'users': [1, 0, 0]}}
    generated: true
  - label: 'steps that may repeat'
    input:
      events: {'$dataframe': {'user': [1, 1], 'time': ['2024-07-03', '2024-07-06'], 'event': ['view', 'cart']}}
      steps: ['view']
    output: {'$dataframe': {'step': ['view'], 'users': [1]}}
    generated: true
  - label: 'distinct steps'
    input:
      events: {'$dataframe': {'user': [1], 'time': ['2024-07-06'], 'event': ['view']}}
      steps: ['view', 'cart']
    output: {'$dataframe': {'step': ['view', 'cart'], 'users': [1, 0]}}
    generated: true
  - label: 'steps that may repeat'
    input:
      events: {'$dataframe': {'user': [1, 2], 'time': ['2024-07-06', '2024-07-06'], 'event': ['cart', 'buy']}}
      steps: ['view', 'buy', 'view']
    output: {'$dataframe': {'step': ['view', 'buy', 'view'], 'users': [0, 0, 0]}}
    generated: true
  - label: 'distinct steps'
    input:
      events: {'$dataframe': {'user': [1, 1, 1, 1, 1, 1, 2, 1, 1, 2], 'time': ['2024-07-01', '2024-07-04', '2024-07-05', '2024-07-04', '2024-07-02', '2024-07-01', '2024-07-02', '2024-07-02', '2024-07-01', '2024-07-06'], 'event': ['view', 'view', 'view', 'cart', 'view', 'view', 'view', 'view', 'cart', 'cart']}}
      steps: ['view', 'cart']
    output: {'$dataframe': {'step': ['view', 'cart'], 'users': [2, 2]}}
    generated: true
