title: Features that differ between training and serving
difficulty: medium
topic: Monitoring
collection: Production and Experiments
order: 3505
related: [population-stability-index]
statement: |
  Two pipelines should compute the same features. `training` and `serving` are their logs: lists of
  records, each a dict with an `"id"` and any other keys as features.

  Pair the records that have the same id, and ignore those with no partner. If an id occurs more
  than once in a log, only its last record there counts. A feature is *missing* from a record if its
  key is absent, or its value is `None` or NaN. In a pair, a feature's two values agree only if:

  - both are missing;
  - both are strings, and they are exactly equal; or
  - both are numbers, and $|a - b| \le \text{tolerance} \cdot \max(|a|, |b|)$.

  A feature's *skew* is the share of all the pairs in which it does not agree. Return a list of
  `(feature, skew)` for the features whose skew is above 0, highest first, and then by name in
  Python's order of strings. With no pairs, return an empty list.
constraints:
  - Each log has from 0 to 20 records, and ids are integers.
  - A value is an int, a float that is not infinite, a string or `None`.
  - '`tolerance` is from 0 to 0.5.'
function: find_skew
parameters:
  training: list
  serving: list
  tolerance: float
starter: |
  def find_skew(training, serving, tolerance):
      """Return [(feature, skew), ...], with the most skewed first."""
      ...
teaching:
  background: |
    Training features often come from a batch job, and serving features from other code. Comparing
    them record by record finds faults that histograms hide, such as a value that is a day old.
  approach: |
    Index each log by id, and keep the rule for one pair of values in a function of its own.
  steps: |
    1. Build a dict from each log, so that later records replace earlier ones.
    2. For each shared id, compare every feature that either record has.
    3. Divide the counts by the number of pairs, and sort.
  pitfalls: |
    - NaN does not equal itself, and zero and the empty string are not missing.
    - A feature may exist on one side only.
    - `np.isclose` adds an absolute tolerance, and scales by its second argument alone.
  complexity: |
    Time and memory are linear in the size of the logs, apart from sorting the features.
generate: {cases: 10}
examples:
  - input:
      training: [{id: 1, age: 30, spend: 100, city: Oslo}, {id: 2, age: null, spend: 8, city: Lima}]
      serving: [{id: 2, spend: 800, city: lima}, {id: 3, age: 5}, {id: 1, age: 30.1, spend: 10000, city: Oslo}]
      tolerance: 0.01
    output: [['spend', 1.0], ['city', 0.5]]
    reasoning: |
      Ids 1 and 2 are paired. The ages are close in one pair, and both missing in the other. The
      spend differs in both pairs, and the city in one.
hidden:
  - label: empty logs
    input: {training: [], serving: [], tolerance: 0.1}
    output: []
  - label: no shared ids
    input: {training: [{id: 1, a: 1}], serving: [{id: 2, a: 5}], tolerance: 0.1}
    output: []
  - label: three ways to be missing
    input: {training: [{id: 0, a: .nan, b: null, c: .nan, e: .nan}], serving: [{id: 0, a: .nan, b: .nan, d: null, e: 2}], tolerance: 0.1}
    output: [['e', 1.0]]
  - label: zero and empty text are not missing
    input: {training: [{id: 4, a: 0, b: '', c: 0, d: nan}, {id: 5}], serving: [{id: 4, a: null, c: 0.0}, {id: 5}], tolerance: 0.1}
    output: [['a', 0.5], ['b', 0.5]]
  - label: a number logged as text
    input: {training: [{id: 1, a: 3, b: '2.0', c: 2, d: x}], serving: [{id: 1, a: '3', b: '2', c: 2.0, d: 'x '}], tolerance: 0.1}
    output: [['a', 1.0], ['b', 1.0], ['d', 1.0]]
  - label: tiny values
    input: {training: [{id: 1, a: 1e-14, b: 0, c: 1e-14}], serving: [{id: 1, a: 3e-14, b: 1e-15, c: 1.01e-14}], tolerance: 0.1}
    output: [['a', 1.0], ['b', 1.0]]
  - label: exactly on the tolerance, on either side
    input: {training: [{id: 1, a: 3, b: 4, c: -4, d: -3, e: 4}], serving: [{id: 1, a: 4, b: 3, c: -3, d: -4, e: -4}], tolerance: 0.25}
    output: [['e', 1.0]]
    meant: true
  - label: fractions only in training
    input: {training: [{id: 1, a: 2.5, b: 7.01}], serving: [{id: 1, a: 2, b: 7}], tolerance: 0.01}
    output: [['a', 1.0]]
  - label: fractions only in serving, and a record logged twice
    input: {training: [{id: 1, a: 2}, {id: 2, a: 2}], serving: [{id: 1, a: 2.5}, {id: 1, a: 2.5}, {id: 2, a: 2}], tolerance: 0.01}
    output: [['a', 0.5]]
  - label: no tolerance
    input: {training: [{id: 1, a: 1000000000000, b: 7}], serving: [{id: 1, a: 1000000000001, b: 7}], tolerance: 0}
    output: [['a', 1.0]]
  - label: repeated ids in both logs
    input: {training: [{id: 1, a: 1, c: 4}, {id: 2, a: 2}, {id: 1, a: 9, b: 1}], serving: [{id: 2, a: 7}, {id: 1, a: 9, b: 5}, {id: 2, a: 2}], tolerance: 0.01}
    output: [['b', 0.5]]
  - label: tied features that only serving has
    input: {training: [{id: 1}, {id: 2}, {id: 3}], serving: [{id: 1, b: 1, a: 1, Z: 1, z: 1}, {id: 2, z: 1}, {id: 3}], tolerance: 0.01}
    output: [['z', 0.6666666667], ['Z', 0.3333333333], ['a', 0.3333333333], ['b', 0.3333333333]]
  - label: a later record that lacks a feature
    input: {training: [{id: 1, age: 3}, {id: 2, age: 5}], serving: [{id: 1, age: 3}, {id: 2, age: 5}, {id: 1}], tolerance: 0.1}
    output: [['age', 0.5]]
  - label: text that reads like a missing value
    input: {training: [{id: 1, a: 'nan', b: 'None'}], serving: [{id: 1, a: null}], tolerance: 0}
    output: [['a', 1.0], ['b', 1.0]]
  - label: 'the same ids in another order'
    input:
      training: [{'id': 1, 'city': -40, 'spend': 2}, {'id': 0, 'age': 0.01, 'city': 'Web', 'spend': 0.01}]
      serving: [{'id': 1, 'age': 0.03, 'city': 43, 'spend': .nan}, {'id': 0, 'age': 0.01, 'city': -40, 'spend': 0.01}]
      tolerance: 0.05
    output: [['city', 1.0], ['age', 0.5], ['spend', 0.5]]
    generated: true
  - label: 'the same ids in another order'
    input: {training: [{'id': 0, 'age': 41.5}], serving: [{'id': 0, 'age': 41.5}], tolerance: 0.05}
    output: []
    generated: true
  - label: 'repeated and unpaired ids'
    input:
      training: [{'id': 1, 'city': 'web', 'spend': null, 'plan': 0.01}, {'id': 0, 'city': 'Web', 'spend': 'web'}]
      serving: [{'id': 1, 'city': 'web', 'spend': -40, 'plan': 0.01}, {'id': 1, 'city': 'web', 'spend': 0.03, 'plan': 0.01}]
      tolerance: 0.05
    output: [['spend', 1.0]]
    generated: true
  - label: 'the same ids in another order'
    input:
      training: [{'id': 0, 'age': -40, 'plan': 0.01}, {'id': 1, 'age': 0, 'plan': -40}]
      serving: [{'id': 0, 'age': 43}, {'id': 1, 'age': 41.5, 'plan': .nan}]
      tolerance: 0.001
    output: [['age', 1.0], ['plan', 1.0]]
    generated: true
  - label: 'repeated and unpaired ids'
    input:
      training: [{'id': 1, 'plan': -40, 'spend': 0}, {'id': 1, 'plan': null, 'spend': 0, 'age': .nan}, {'id': 0, 'plan': -40, 'age': 'Web'}]
      serving: [{'id': 2, 'plan': null, 'spend': 0.01}, {'id': 0, 'plan': 'Web', 'age': 0.03}, {'id': 0, 'plan': 'web', 'spend': 2, 'age': 'Web'}]
      tolerance: 0.001
    output: [['plan', 1.0], ['spend', 1.0]]
    generated: true
  - label: 'repeated and unpaired ids'
    input:
      training: [{'id': 0, 'plan': null, 'age': 0}]
      serving: [{'id': 0, 'plan': 'web'}]
      tolerance: 0.001
    output: [['age', 1.0], ['plan', 1.0]]
    generated: true
  - label: 'the same ids in another order'
    input:
      training: [{'id': 1, 'spend': null}, {'id': 0, 'spend': 'Web'}, {'id': 2, 'spend': .nan}]
      serving: [{'id': 0, 'spend': 'Web'}, {'id': 2}, {'id': 1, 'spend': null}]
      tolerance: 0.001
    output: []
    generated: true
  - label: 'the same ids in another order'
    input:
      training: [{'id': 0, 'spend': 2, 'age': null}, {'id': 1, 'spend': 43, 'age': 0}]
      serving: [{'id': 0, 'spend': 2, 'age': null}, {'id': 1, 'spend': .nan}]
      tolerance: 0.001
    output: [['age', 0.5], ['spend', 0.5]]
    generated: true
  - label: 'repeated and unpaired ids'
    input:
      training: [{'id': 0, 'plan': 0.01, 'city': 'web', 'age': null}, {'id': 3, 'plan': 0.03, 'city': 'web', 'age': 'web'}, {'id': 3, 'plan': 0.03, 'city': 0.03, 'age': null}, {'id': 1, 'plan': 41.5, 'age': 41.5}]
      serving: [{'id': 0, 'city': 'Web', 'age': null}, {'id': 2, 'plan': 'web'}, {'id': 0, 'plan': 0, 'city': 'Web'}, {'id': 1, 'plan': 41.5, 'city': 0.03, 'age': 0.01}]
      tolerance: 0.05
    output: [['city', 1.0], ['age', 0.5], ['plan', 0.5]]
    generated: true
  - label: 'repeated and unpaired ids'
    input:
      training: [{'id': 0, 'spend': null, 'plan': 2}]
      serving: [{'id': 0, 'spend': 'Web', 'plan': 2}]
      tolerance: 0.05
    output: [['spend', 1.0]]
    generated: true
