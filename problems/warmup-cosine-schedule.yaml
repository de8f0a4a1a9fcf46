title: Linear warm-up with cosine decay
difficulty: easy
topic: Training
collection: Training
order: 1201
related: [adamw-optimizer, momentum]
statement: |
  A schedule gives the learning rate at each step $t$, counted from 0. With $W$ for `warmup` and $T$
  for `total`, this one has three phases.

  While $t < W$, the rate rises in a straight line from zero: it is $\text{peak} \cdot t / W$.

  While $W \le t < T$, it falls along half a cosine wave:

  $$\text{floor} + (\text{peak} - \text{floor}) \frac{1 + \cos(\pi p)}{2}, \quad p = \frac{t - W}{T - W} .$$

  From $t = T$ on, it is `floor`. So $T$ includes the warm-up. The first phase is empty if $W = 0$,
  and the second if $W = T$.

  Return a list of the rates at `steps`, in the order given.
constraints:
  - '`steps` is a list of 1 to 12 integers from 0 to $10^6$, in any order.'
  - '`warmup` and `total` are integers, with $0 \le W \le T \le 10^6$.'
  - '`floor` and `peak` are integers or floats, with $0 \le \text{floor} \le \text{peak} \le 3$.'
function: learning_rates
parameters:
  steps: list
  warmup: int
  total: int
  peak: float
  floor: float
decimals: 6
forbid: [torch, transformers]
starter: |
  import math


  def learning_rates(steps, warmup, total, peak, floor):
      """Return the learning rate at each of `steps`."""
      ...
teaching:
  background: |
    Early gradients are large, and an optimiser's averages are still poor, so training starts with
    small steps. The cosine then stays near the peak for a while and ends gently, which lets the
    weights settle.
  approach: |
    Write the rate for one step as three branches. Each division then happens only in a phase that
    is not empty, so its divisor is not zero.
  steps: |
    1. During the warm-up, return the fraction of the peak.
    2. At or after the end, return the floor.
    3. Otherwise find the progress through the decay, and apply the cosine.
  pitfalls: |
    - The cosine rises again after $T$ unless you stop it.
    - Progress is measured from the end of the warm-up.
    - The warm-up starts from zero, and not from the floor.
  complexity: |
    Each step takes $O(1)$ time.
generate: {cases: 15}
examples:
  - input: {steps: [0, 1, 2, 4, 6, 9], warmup: 2, total: 6, peak: 0.1, floor: 0.02}
    output: [0.0, 0.05, 0.1, 0.06, 0.02, 0.02]
    reasoning: |
      Steps 0 and 1 are the warm-up, and step 2 is the peak. Step 4 is halfway through the decay, so
      its rate is halfway between 0.1 and 0.02. From step 6 on, the rate is the floor.
hidden:
  - label: no warm-up
    input: {steps: [0, 1, 3, 4], warmup: 0, total: 4, peak: 0.3, floor: 0.0}
    output: [0.3, 0.256066017178, 0.043933982822, 0.0]
  - label: no decay phase
    input: {steps: [2, 3, 4], warmup: 3, total: 3, peak: 0.6, floor: 0.1}
    output: [0.4, 0.1, 0.1]
  - label: neither phase
    input: {steps: [0, 1], warmup: 0, total: 0, peak: 0.5, floor: 0.25}
    output: [0.25, 0.25]
  - label: a floor equal to the peak
    input: {steps: [1, 5, 8], warmup: 3, total: 7, peak: 1, floor: 1}
    output: [0.333333333333, 1.0, 1.0]
  - label: a long run with small rates
    input:
      steps: [500, 1999, 2000, 300000, 900000, 1000000]
      warmup: 2000
      total: 1000000
      peak: 0.003
      floor: 0.0003
    output: [0.00075, 0.0029985, 0.003, 0.002448315623, 0.0003663366, 0.0003]
  - label: 'steps in any order, with a floor of zero'
    input: {steps: [6, 3, 1, 7, 0, 6, 6, 0], warmup: 2, total: 4, peak: 0.33, floor: 0.0}
    output: [0.0, 0.165, 0.165, 0.0, 0.0, 0.0, 0.0, 0.0]
    generated: true
  - label: 'steps in any order, with a positive floor'
    input: {steps: [6, 2, 2, 4, 1, 4, 0, 4, 5, 1, 3], warmup: 0, total: 2, peak: 0.56, floor: 0.03}
    output: [0.03, 0.03, 0.03, 0.03, 0.295, 0.03, 0.56, 0.03, 0.03, 0.295, 0.03]
    generated: true
  - label: 'steps in any order, with a positive floor'
    input: {steps: [1, 9, 0, 7, 4, 8, 3, 3, 11, 7], warmup: 3, total: 7, peak: 0.87, floor: 0.08}
    output: [0.29, 0.08, 0.0, 0.08, 0.754307178569, 0.08, 0.87, 0.87, 0.08, 0.08]
    generated: true
  - label: 'steps in any order, with integer rates'
    input: {steps: [2, 0], warmup: 3, total: 12, peak: 3.0, floor: 1.0}
    output: [2.0, 0.0]
    generated: true
  - label: 'steps in any order, with integer rates'
    input: {steps: [7, 1, 5, 3, 11, 15, 7, 12], warmup: 4, total: 15, peak: 3.0, floor: 1.0}
    output: [2.654860733945, 0.75, 2.959492973614, 2.25, 1.584584986998, 1.0, 2.654860733945, 1.345139266055]
    generated: true
  - label: 'steps in any order, with integer rates'
    input: {steps: [18, 15, 11], warmup: 1, total: 16, peak: 3.0, floor: 1.0}
    output: [1.0, 1.021852399266, 1.5]
    generated: true
  - label: 'steps in any order, with integer rates'
    input: {steps: [1, 5, 9, 0, 8, 3, 0, 1, 6], warmup: 5, total: 9, peak: 3.0, floor: 1.0}
    output: [0.6, 3.0, 1.0, 0.0, 1.292893218813, 1.8, 0.0, 0.6, 2.707106781187]
    generated: true
  - label: 'steps in any order, with a positive floor'
    input: {steps: [2], warmup: 3, total: 14, peak: 0.26, floor: 0.04}
    output: [0.173333333333]
    generated: true
  - label: 'steps in any order, with a positive floor'
    input: {steps: [10], warmup: 7, total: 18, peak: 0.27, floor: 0.03}
    output: [0.228583288073]
    generated: true
  - label: 'steps in any order, with integer rates'
    input: {steps: [15, 8, 5, 1, 16, 15, 10, 2], warmup: 0, total: 13, peak: 3.0, floor: 1.0}
    output: [1.0, 1.645395112957, 2.354604887043, 2.970941817426, 1.0, 1.0, 1.251489251829, 2.885456025653]
    generated: true
  - label: 'steps in any order, with integer rates'
    input: {steps: [15, 20, 19, 25, 5, 3, 14, 9, 4], warmup: 7, total: 21, peak: 3.0, floor: 1.0}
    output: [1.777479066044, 1.025072087818, 1.099031132098, 1.0, 2.142857142857, 1.285714285714, 2.0, 2.900968867902, 1.714285714286]
    generated: true
  - label: 'steps in any order, with integer rates'
    input: {steps: [0, 11, 15, 8, 14, 19, 7], warmup: 7, total: 15, peak: 3.0, floor: 1.0}
    output: [0.0, 2.0, 1.0, 2.923879532511, 1.076120467489, 1.0, 3.0]
    generated: true
  - label: 'steps in any order, with a positive floor'
    input: {steps: [4, 7, 5, 4], warmup: 4, total: 13, peak: 0.97, floor: 0.03}
    output: [0.97, 0.735, 0.941655531769, 0.97]
    generated: true
  - label: 'steps in any order, with a positive floor'
    input: {steps: [10, 7], warmup: 1, total: 8, peak: 0.42, floor: 0.05}
    output: [0.05, 0.068320759438]
    generated: true
  - label: 'steps in any order, with integer rates'
    input: {steps: [0], warmup: 3, total: 3, peak: 3.0, floor: 1.0}
    output: [0.0]
    generated: true
