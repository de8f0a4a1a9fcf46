title: A continuous batching scheduler
difficulty: medium
topic: Inference
collection: LLM Inference and Systems
order: 1507
related: [kv-cache-attention, transformer-counts]
statement: |
  Write `schedule(requests, max_batch, capacity)`, which simulates a server in steps numbered
  from 0. Each request is a list `[arrival, prompt, new]`: the step at which it arrives, the length
  of its prompt, and the number of tokens to generate.

  A request that starts at step $s$ runs in the steps $s$ to $s + \text{new} - 1$, and its prompt
  takes no extra step. For all that time it holds one of the `max_batch` slots, and `prompt + new`
  of the `capacity` tokens of cache. Both are free again at step $s + \text{new}$.

  Requests queue in order of arrival, and those that arrive together in the order of the list. At
  each step, the first in the queue starts if it has arrived, a slot is free and its tokens fit.
  That repeats, so several can start in one step. If the first cannot start, **all behind it
  wait**, even those that would fit.

  A request that needs more than the whole `capacity` is refused. It never joins the queue.

  Return the list of the steps at which the requests start, in the order of `requests`, with $-1$
  for a refused one.
constraints:
  - There are 0 to 12 requests, in any order.
  - '`arrival` is an integer from 0 to $10^9$, so idle steps cannot be simulated one by one.'
  - '`prompt` and `new` are integers from 1 to 20, `max_batch` is from 1 to 5, and `capacity` is
    from 1 to 100.'
function: schedule
parameters: {requests: list, max_batch: int, capacity: int}
limits: {seconds: 1}
starter: |
  def schedule(requests, max_batch, capacity):
      """Return the step at which each [arrival, prompt, new] starts, or -1 if it is refused."""
      ...
teaching:
  background: |
    A fixed batch runs until its longest request ends, and the other slots stand idle. Continuous
    batching fills a slot as soon as it is free. Reserving a request's whole cache at its start
    means that it can never run out midway.
  approach: |
    Nobody overtakes, so take the requests in queue order. Each starts no earlier than its arrival
    or the start before it, and waits for running requests to end until it fits.
  steps: |
    1. Sort the indices by arrival, and skip the requests that can never fit.
    2. Keep the running requests in a heap by the step at which they end.
    3. While the next one does not fit, remove the earliest, and move the clock forward to its end.
  pitfalls: |
    - Sorting whole requests breaks ties by their lengths.
    - A request that fills the cache exactly does fit.
    - The clock never goes back.
  complexity: |
    Time is $O(n \log n)$ for $n$ requests.
generate: {cases: 15}
examples:
  - input: {requests: [[0, 4, 2], [0, 3, 3], [1, 1, 1], [1, 9, 9]], max_batch: 2, capacity: 10}
    output: [0, 2, 2, -1]
    reasoning: |
      The first request holds 6 tokens in steps 0 and 1. The second needs 6 too, so it waits until
      step 2. The third would fit at step 1, but may not overtake. The last needs 18, and is
      refused.
hidden:
  - label: no requests
    input: {requests: [], max_batch: 1, capacity: 1}
    output: []
  - label: a long idle gap
    input:
      requests: [[1000000000, 2, 3], [0, 1, 1], [999999999, 5, 4]]
      max_batch: 1
      capacity: 100
    output: [1000000003, 0, 999999999]
  - label: the cache is filled exactly
    input: {requests: [[0, 3, 2], [0, 1, 4], [0, 5, 5], [0, 6, 5]], max_batch: 5, capacity: 10}
    output: [0, 0, 4, -1]
  - label: a slot is refilled while a long request runs
    input: {requests: [[0, 1, 20], [0, 1, 1], [0, 1, 2], [0, 1, 1]], max_batch: 2, capacity: 100}
    output: [0, 0, 1, 3]
  - label: identical requests
    input: {requests: [[3, 2, 2], [3, 2, 2], [3, 2, 2]], max_batch: 2, capacity: 50}
    output: [3, 3, 5]
  - label: 'arrivals over time'
    input: {requests: [[2, 2, 4], [3, 8, 6]], max_batch: 4, capacity: 37}
    output: [2, 3]
    generated: true
  - label: 'all arrive together, some too large'
    input: {requests: [[0, 3, 6], [0, 5, 5]], max_batch: 2, capacity: 6}
    output: [-1, -1]
    generated: true
  - label: 'arrivals over time'
    input:
      requests: [[1, 6, 5], [3, 2, 5], [0, 8, 3], [1, 4, 6], [3, 8, 4], [1, 4, 6], [1, 7, 6], [0, 2, 2], [0, 5, 7]]
      max_batch: 1
      capacity: 38
    output: [12, 35, 0, 17, 40, 23, 29, 3, 5]
    generated: true
  - label: 'arrivals over time'
    input: {requests: [[3, 8, 2], [0, 2, 1]], max_batch: 4, capacity: 20}
    output: [3, 0]
    generated: true
  - label: 'arrivals over time'
    input:
      requests: [[8, 1, 7], [7, 4, 6], [0, 3, 1], [5, 8, 7], [3, 7, 5], [1, 4, 1], [3, 7, 3], [2, 7, 2], [1, 3, 5], [7, 3, 2], [0, 1, 2], [3, 3, 7]]
      max_batch: 2
      capacity: 23
    output: [25, 23, 0, 16, 4, 1, 7, 2, 2, 23, 0, 9]
    generated: true
  - label: 'all arrive together'
    input: {requests: [[0, 1, 2], [0, 6, 3], [0, 5, 4], [0, 7, 5], [0, 4, 5]], max_batch: 5, capacity: 32}
    output: [0, 0, 0, 2, 3]
    generated: true
  - label: 'arrivals over time, some too large'
    input:
      requests: [[0, 2, 7], [8, 2, 3], [0, 4, 1], [1, 7, 4], [1, 4, 1], [8, 7, 1], [1, 4, 6]]
      max_batch: 5
      capacity: 10
    output: [0, 14, 7, -1, 7, 17, 8]
    generated: true
  - label: 'arrivals over time'
    input:
      requests: [[1, 4, 6], [0, 2, 2], [1, 4, 4], [0, 8, 4], [3, 7, 4], [1, 7, 1], [3, 4, 7]]
      max_batch: 1
      capacity: 24
    output: [6, 0, 12, 2, 17, 16, 21]
    generated: true
  - label: 'arrivals over time'
    input:
      requests: [[8, 3, 2], [21, 1, 3], [16, 8, 5], [2, 6, 5], [19, 1, 6], [12, 3, 6]]
      max_batch: 4
      capacity: 40
    output: [8, 21, 16, 2, 19, 12]
    generated: true
  - label: 'all arrive together'
    input:
      requests: [[0, 4, 4], [0, 5, 6], [0, 1, 5], [0, 6, 1], [0, 6, 1], [0, 3, 5], [0, 7, 4], [0, 5, 4]]
      max_batch: 2
      capacity: 28
    output: [0, 0, 4, 6, 7, 8, 9, 13]
    generated: true
  - label: 'arrivals over time'
    input:
      requests: [[14, 4, 2], [25, 8, 6], [19, 3, 1], [14, 5, 2], [2, 1, 5], [12, 8, 6], [23, 3, 5], [0, 2, 1]]
      max_batch: 1
      capacity: 36
    output: [18, 28, 22, 20, 2, 12, 23, 0]
    generated: true
  - label: 'arrivals over time'
    input:
      requests: [[16, 6, 2], [12, 1, 3], [15, 5, 6], [25, 8, 6], [19, 4, 5], [0, 3, 4], [11, 3, 3], [6, 1, 5], [6, 2, 5], [21, 6, 6], [12, 2, 1]]
      max_batch: 1
      capacity: 18
    output: [29, 19, 23, 42, 31, 0, 16, 6, 11, 36, 22]
    generated: true
  - label: 'arrivals over time'
    input:
      requests: [[2, 4, 6], [2, 4, 6], [2, 3, 1], [8, 4, 6], [4, 1, 4], [2, 1, 3], [2, 2, 7], [4, 8, 6], [6, 3, 7], [4, 6, 7], [3, 8, 7]]
      max_batch: 5
      capacity: 19
    output: [2, 8, 8, 45, 25, 8, 11, 25, 38, 31, 18]
    generated: true
  - label: 'all arrive together'
    input:
      requests: [[0, 5, 6], [0, 5, 6], [0, 8, 3], [0, 7, 4], [0, 5, 2], [0, 6, 7], [0, 6, 7], [0, 3, 5], [0, 3, 1], [0, 2, 5], [0, 1, 1], [0, 4, 7]]
      max_batch: 4
      capacity: 40
    output: [0, 0, 0, 3, 3, 6, 6, 7, 7, 12, 12, 13]
    generated: true
  - label: 'arrivals over time, some too large'
    input:
      requests: [[0, 3, 2], [0, 1, 7], [1, 6, 2], [0, 6, 4], [2, 5, 4], [2, 6, 2], [1, 6, 7], [2, 4, 3], [3, 4, 5]]
      max_batch: 4
      capacity: 1
    output: [-1, -1, -1, -1, -1, -1, -1, -1, -1]
    generated: true
