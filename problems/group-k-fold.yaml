title: Folds that never divide a patient
difficulty: easy
topic: Model Evaluation
collection: Production and Experiments
order: 3504
related: [k-fold-split, stratified-split]
statement: |
  Scan $i$ belongs to the patient `patients[i]`. Share the scans among `k` folds, numbered from 0,
  so that all the scans of a patient are in one fold.

  1. Take the patients in order of their number of scans, most first. Among those with equally many,
     the one who appears first in `patients` goes first.
  2. Put each in the fold that has the fewest scans so far. Among equal folds, take the one with the
     lowest number.

  Return the fold of each scan, as a list or an array of integers. Raise `ValueError` if there are
  fewer than `k` different patients.
constraints:
  - '`patients` is a list of from 0 to 60 strings, which are compared exactly.'
  - '`k` is from 2 to 10.'
function: group_folds
parameters:
  patients: list
  k: int
forbid: [sklearn]
starter: |
  def group_folds(patients, k):
      """Return the fold of each scan."""
      ...
teaching:
  background: |
    Two scans of one patient look alike. If one is in training and the other in validation, the
    score rewards recognising the patient, which is of no use with a new one.
  approach: |
    The most even split is hard to find, but placing the large groups first comes close, as the
    small ones then fill the gaps.
  steps: |
    1. Count each patient's scans, in order of first appearance.
    2. Sort by count with a stable sort.
    3. Give each patient to the lightest fold, and look up each scan's patient.
  pitfalls: |
    - Dealing patients out in turn balances patients, and not scans.
    - `np.unique` sorts by name, and reversing a sort reverses its ties.
  complexity: |
    For $n$ scans of $g$ patients, time is $O(n + g \log g + gk)$ and memory is $O(n)$.
generate: {cases: 13}
examples:
  - input: {patients: [cy, al, bo, al, di, al, bo], k: 2}
    output: [1, 0, 1, 0, 0, 0, 1]
    reasoning: |
      The three scans of al go to fold 0, and the two of bo to fold 1. Then cy joins fold 1, which
      makes the folds equal, so di goes to fold 0.
hidden:
  - label: no scans
    input: {patients: [], k: 2}
    raises: ValueError
  - label: enough scans but too few patients
    input: {patients: [a, b, a, b, a], k: 3}
    raises: ValueError
  - label: as many patients as folds
    input: {patients: [c, a, b, b], k: 3}
    output: [1, 2, 0, 0]
  - label: one patient with most of the scans
    input: {patients: [x, big, big, y, big, big, z, big, w], k: 2}
    output: [1, 0, 0, 1, 0, 0, 1, 0, 1]
  - label: ties where the first and last appearances disagree
    input: {patients: [m, z, a, a, z, m], k: 3}
    output: [0, 1, 2, 2, 1, 0]
  - label: names that nearly match
    input: {patients: ['7', '07', A, a, '07', 'a ', ''], k: 3}
    output: [1, 0, 2, 1, 0, 2, 0]
  - label: many patients with tied counts
    input: {patients: [q, w, e, r, t, y, u, i, o, p, a, s, d, f, g, h, j, k, l, z, x, c, v, b, w, r, y, i, p, s, f, h, k, z, c, b], k: 10}
    output: [2, 0, 3, 1, 4, 2, 5, 3, 6, 4, 7, 5, 8, 6, 9, 7, 2, 8, 3, 9, 4, 0, 5, 1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1]
  - label: equal folds, of which the first has more patients
    input: {patients: [a, a, a, a, b, b, b, c, c, c, d, e, f], k: 2}
    output: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0]
  - label: an empty name
    input: {patients: [a, '', '', b], k: 2}
    output: [1, 0, 0, 1]
  - label: 'patients with equally many scans'
    input:
      patients: ['p31', 'p31', 'p17', 'p8', 'p17', 'p29', 'p25', 'p17', 'p29', 'p32', 'p29', 'p29', 'p25', 'p32', 'p8', 'p31', 'p5', 'p8', 'p5']
      k: 3
    output: [1, 1, 2, 1, 2, 0, 2, 2, 0, 0, 0, 0, 2, 0, 1, 1, 2, 1, 2]
    generated: true
  - label: 'patients of different sizes'
    input:
      patients: ['p11', 'p11', 'p24', 'p24', 'p6', 'p11', 'p11', 'p24', 'p6', 'p11', 'p11', 'p6', 'p11', 'p6']
      k: 2
    output: [0, 0, 1, 1, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1]
    generated: true
  - label: 'patients with equally many scans'
    input: {patients: ['p5', 'p35', 'p1', 'p31', 'p31', 'p1', 'p9', 'p24', 'p36', 'p31', 'p9'], k: 3}
    output: [1, 2, 1, 0, 0, 1, 2, 0, 1, 0, 2]
    generated: true
  - label: 'patients with equally many scans'
    input: {patients: ['p7', 'p26', 'p10', 'p7', 'p31', 'p6'], k: 3}
    output: [0, 1, 2, 0, 1, 2]
    generated: true
  - label: 'patients with equally many scans'
    input:
      patients: ['p30', 'p12', 'p16', 'p11', 'p4', 'p23', 'p23', 'p30', 'p8', 'p8', 'p30', 'p34', 'p11', 'p34', 'p2', 'p2']
      k: 4
    output: [0, 3, 0, 1, 3, 2, 2, 0, 3, 3, 0, 1, 1, 1, 2, 2]
    generated: true
  - label: 'patients with equally many scans'
    input:
      patients: ['p2', 'p17', 'p31', 'p31', 'p21', 'p10', 'p1', 'p10', 'p24', 'p21', 'p3', 'p3', 'p2', 'p31', 'p21', 'p9']
      k: 2
    output: [0, 1, 0, 0, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 1, 1]
    generated: true
  - label: 'patients with equally many scans'
    input: {patients: ['p5', 'p5', 'p5', 'p26', 'p4', 'p7', 'p26', 'p7', 'p4', 'p35'], k: 4}
    output: [0, 0, 0, 1, 2, 3, 1, 3, 2, 1]
    generated: true
  - label: 'patients with equally many scans'
    input: {patients: ['p6', 'p13', 'p6', 'p9', 'p25', 'p3', 'p9'], k: 3}
    output: [0, 2, 0, 1, 2, 0, 1]
    generated: true
  - label: 'patients with equally many scans'
    input:
      patients: ['p33', 'p12', 'p1', 'p24', 'p18', 'p24', 'p22', 'p1', 'p1', 'p22', 'p33', 'p33', 'p24', 'p29', 'p9', 'p12', 'p18', 'p30']
      k: 5
    output: [0, 3, 1, 2, 4, 2, 3, 1, 1, 3, 0, 0, 2, 4, 0, 3, 4, 1]
    generated: true
  - label: 'patients with equally many scans'
    input: {patients: ['p14', 'p30', 'p32', 'p18', 'p37', 'p31', 'p1', 'p11'], k: 2}
    output: [0, 1, 0, 1, 0, 1, 0, 1]
    generated: true
  - label: 'patients with equally many scans'
    input:
      patients: ['p31', 'p4', 'p35', 'p33', 'p35', 'p4', 'p12', 'p31', 'p13', 'p30', 'p30', 'p29', 'p4', 'p30', 'p33', 'p37']
      k: 5
    output: [2, 0, 3, 4, 3, 0, 2, 2, 3, 1, 1, 4, 0, 1, 4, 0]
    generated: true
  - label: 'patients with equally many scans'
    input: {patients: ['p25', 'p1', 'p23', 'p24', 'p31', 'p23', 'p25', 'p1', 'p10', 'p31', 'p34'], k: 5}
    output: [0, 1, 2, 4, 3, 2, 0, 1, 4, 3, 0]
    generated: true
  - label: 'patients with equally many scans'
    input: {patients: ['p39', 'p38', 'p38', 'p12', 'p10', 'p9', 'p15'], k: 4}
    output: [1, 0, 0, 2, 3, 1, 2]
    generated: true
