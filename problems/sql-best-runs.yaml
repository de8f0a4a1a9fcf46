title: Each model's best run, with ties
difficulty: easy
topic: SQL
collection: SQL for Features
order: 3201
statement: |
  An experiment tracker has one row for each training run. Find each model's best run: of its runs
  whose `status` is `'finished'`, the one with the lowest `loss`. If several share that loss exactly,
  return them all.

  A run that logged no loss has NULL, and is never the best. A model with no finished run that has a
  loss gets no row.
constraints:
  - '`runs` has from 0 to 1,000 rows. Each `id` is distinct, and only `loss` may be NULL.'
  - A `status` is `'finished'`, `'failed'` or `'running'`. A loss may be any finite number.
query: QUERY
parameters: {runs: table}
columns:
  runs: {id: int, model: str, status: str, loss: float}
returns: {model: str, id: int, loss: float}
teaching:
  background: |
    `GROUP BY` gives each group's lowest value, but not the rows that have it. A window function
    computes over a group while keeping its rows.
  approach: |
    Filter the runs, and rank them by loss within each model. A window cannot stand in `WHERE`, so
    keep rank 1 in an outer query. Joining back to each model's minimum works too.
  pitfalls: |
    - `ROW_NUMBER` breaks ties, where `RANK` keeps them.
    - SQLite sorts NULL before every number.
    - Filter before you rank, or a failed run can take first place with it.
generate: {cases: 13, seed: 1}
examples:
  - input:
      runs:
        - [1, cnn, finished, 0.3]
        - [2, cnn, failed, 0.1]
        - [3, cnn, finished, 0.3]
        - [4, mlp, finished, 0.8]
        - [5, mlp, finished, 0.5]
    output: {'$dataframe': {'model': ['cnn', 'cnn', 'mlp'], 'id': [1, 3, 5], 'loss': [0.3, 0.3, 0.5]}}
    reasoning: |
      Run 2 has the lowest loss, but it failed. Runs 1 and 3 tie, so both are returned.
hidden:
  - label: no runs
    input: {runs: []}
    output: {'$dataframe': {'model': [], 'id': [], 'loss': []}}
  - label: a finished run with no loss
    input: {runs: [[1, a, finished, null], [2, a, finished, 0.7], [3, b, finished, null]]}
    output: {'$dataframe': {'model': ['a'], 'id': [2], 'loss': [0.7]}}
  - label: a model with no finished run
    input: {runs: [[1, a, running, 0.2], [2, a, failed, 0.1], [3, b, finished, 0.9]]}
    output: {'$dataframe': {'model': ['b'], 'id': [3], 'loss': [0.9]}}
  - label: an unfinished run that ties the best
    input: {runs: [[1, a, running, 0.2], [2, a, finished, 0.2]]}
    output: {'$dataframe': {'model': ['a'], 'id': [2], 'loss': [0.2]}}
  - label: one model's best equals another's worst
    input: {runs: [[1, a, finished, 0.5], [2, b, finished, 0.5], [3, b, finished, 0.25]]}
    output: {'$dataframe': {'model': ['a', 'b'], 'id': [1, 3], 'loss': [0.5, 0.25]}}
  - label: tiny losses
    input: {runs: [[1, a, finished, 2e-12], [2, a, finished, 1e-12]]}
    output: {'$dataframe': {'model': ['a'], 'id': [2], 'loss': [0.0]}}
  - label: zero and negative losses
    input: {runs: [[1, a, finished, 0], [2, a, finished, 1], [3, b, finished, -2], [4, b, finished, 0.5]]}
    output: {'$dataframe': {'model': ['a', 'b'], 'id': [1, 3], 'loss': [0.0, -2.0]}}
  - label: a huge loss beside a missing one
    input: {runs: [[1, cnn, finished, null], [2, cnn, finished, 1.0e+30], [3, cnn, finished, 2.0e+30]]}
    output: {'$dataframe': {'model': ['cnn'], 'id': [2], 'loss': [1e+30]}}
  - label: hugely negative losses
    input: {runs: [[0, cnn, finished, -2.0e+30], [2, cnn, finished, -1.0e+30], [3, cnn, finished, 0]]}
    output: {'$dataframe': {'model': ['cnn'], 'id': [0], 'loss': [-2e+30]}}
  - label: three tied runs, and names that nearly match
    input: {runs: [[5, cnn, finished, 0.5], [2, CNN, finished, 0.75], [3, cnn, finished, 0.5], [4, cnn, finished, 0.5]]}
    output: {'$dataframe': {'model': ['CNN', 'cnn', 'cnn', 'cnn'], 'id': [2, 5, 3, 4], 'loss': [0.75, 0.5, 0.5, 0.5]}}
  - label: 'missing losses'
    input:
      runs: {'$dataframe': {'id': [0, 1, 2, 3], 'model': ['b', 'a', 'a', 'a'], 'status': ['finished', 'finished', 'finished', 'finished'], 'loss': [1.75, 0.5, null, 1.75]}}
    output: {'$dataframe': {'model': ['a', 'b'], 'id': [1, 0], 'loss': [0.5, 1.75]}}
    generated: true
  - label: 'finished runs'
    input: {runs: {'$dataframe': {'id': [0], 'model': ['a'], 'status': ['finished'], 'loss': [0.25]}}}
    output: {'$dataframe': {'model': ['a'], 'id': [0], 'loss': [0.25]}}
    generated: true
  - label: 'finished runs'
    input:
      runs: {'$dataframe': {'id': [0, 1], 'model': ['a', 'b'], 'status': ['finished', 'finished'], 'loss': [0.5, 0.25]}}
    output: {'$dataframe': {'model': ['a', 'b'], 'id': [0, 1], 'loss': [0.5, 0.25]}}
    generated: true
  - label: 'finished runs'
    input:
      runs: {'$dataframe': {'id': [0, 1, 2, 3], 'model': ['b', 'a', 'a', 'b'], 'status': ['finished', 'finished', 'finished', 'finished'], 'loss': [0.25, 0.5, 1.75, 1.75]}}
    output: {'$dataframe': {'model': ['a', 'b'], 'id': [1, 0], 'loss': [0.5, 0.25]}}
    generated: true
  - label: 'mixed statuses'
    input:
      runs: {'$dataframe': {'id': [0, 1, 2], 'model': ['b', 'a', 'b'], 'status': ['finished', 'running', 'finished'], 'loss': [0.5, 1.75, 0.5]}}
    output: {'$dataframe': {'model': ['b', 'b'], 'id': [0, 2], 'loss': [0.5, 0.5]}}
    generated: true
  - label: 'finished runs'
    input:
      runs: {'$dataframe': {'id': [0, 1, 2, 3, 4, 5], 'model': ['b', 'a', 'b', 'a', 'b', 'a'], 'status': ['finished', 'finished', 'finished', 'finished', 'finished', 'finished'], 'loss': [0.25, 0.5, 0.5, 0.25, 0.25, 0.5]}}
    output: {'$dataframe': {'model': ['a', 'b', 'b'], 'id': [3, 0, 4], 'loss': [0.25, 0.25, 0.25]}}
    generated: true
  - label: 'mixed statuses'
    input:
      runs: {'$dataframe': {'id': [0, 1, 2, 3], 'model': ['b', 'a', 'b', 'b'], 'status': ['finished', 'finished', 'finished', 'failed'], 'loss': [0.5, 1.75, 0.5, 0.25]}}
    output: {'$dataframe': {'model': ['a', 'b', 'b'], 'id': [1, 0, 2], 'loss': [1.75, 0.5, 0.5]}}
    generated: true
  - label: 'missing losses'
    input: {runs: {'$dataframe': {'id': [0], 'model': ['a'], 'status': ['finished'], 'loss': [null]}}}
    output: {'$dataframe': {'model': [], 'id': [], 'loss': []}}
    generated: true
  - label: 'finished runs'
    input:
      runs: {'$dataframe': {'id': [0, 1], 'model': ['b', 'b'], 'status': ['finished', 'finished'], 'loss': [0.25, 0.25]}}
    output: {'$dataframe': {'model': ['b', 'b'], 'id': [0, 1], 'loss': [0.25, 0.25]}}
    generated: true
  - label: 'finished runs'
    input: {runs: {'$dataframe': {'id': [0], 'model': ['a'], 'status': ['finished'], 'loss': [1.75]}}}
    output: {'$dataframe': {'model': ['a'], 'id': [0], 'loss': [1.75]}}
    generated: true
  - label: 'missing losses'
    input:
      runs: {'$dataframe': {'id': [0, 1], 'model': ['b', 'a'], 'status': ['finished', 'finished'], 'loss': [0.5, 1.75]}}
    output: {'$dataframe': {'model': ['a', 'b'], 'id': [1, 0], 'loss': [1.75, 0.5]}}
    generated: true
  - label: 'missing losses'
    input:
      runs: {'$dataframe': {'id': [0, 1, 2, 3, 4, 5, 6], 'model': ['a', 'a', 'a', 'a', 'a', 'a', 'b'], 'status': ['finished', 'finished', 'finished', 'finished', 'finished', 'finished', 'finished'], 'loss': [0.25, null, 0.25, 1.75, 0.5, 0.25, 0.25]}}
    output: {'$dataframe': {'model': ['a', 'a', 'a', 'b'], 'id': [0, 2, 5, 6], 'loss': [0.25, 0.25, 0.25, 0.25]}}
    generated: true
  - label: 'missing losses'
    input:
      runs: {'$dataframe': {'id': [0, 1, 2], 'model': ['b', 'a', 'b'], 'status': ['finished', 'finished', 'finished'], 'loss': [1.75, 0.25, null]}}
    output: {'$dataframe': {'model': ['a', 'b'], 'id': [1, 0], 'loss': [0.25, 1.75]}}
    generated: true
