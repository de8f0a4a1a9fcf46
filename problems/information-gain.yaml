title: Information gain
difficulty: easy
topic: Decision Trees
collection: Trees, Neighbours and Clustering
order: 501
related: [best-split]
statement: |
  Sample $i$ has the category `feature[i]` and the class `labels[i]`. Measure how much knowing the
  category tells you about the class.

  The entropy of a group $S$ of samples, in bits, is

  $$H(S) = -\sum_c p_c \log_2 p_c ,$$

  where $p_c$ is the share of $S$ that has class $c$. A class that is absent from $S$ adds nothing.

  Split all the samples $S$ into one group $S_v$ for each distinct value $v$ of the feature. The
  information gain is

  $$G = H(S) - \sum_v \frac{|S_v|}{|S|} H(S_v) .$$

  Return $G$ as a float. Rounding is optional.
constraints:
  - '`feature` and `labels` are lists of integers of equal length, from 1 to 200.'
  - The integers are only names. They may be negative, and need not be consecutive.
  - There may be any number of categories and of classes, from one up.
function: information_gain
parameters:
  feature: list
  labels: list
forbid: [sklearn, scipy.stats.entropy]
starter: |
  import math


  def information_gain(feature, labels):
      """Return the gain, in bits, from splitting `labels` by the values of `feature`."""
      ...
teaching:
  background: |
    Entropy measures doubt about the class: 0 bits when all samples agree, and 1 bit for an even mix
    of two classes. The ID3 algorithm grows a decision tree by asking, at each node, for the feature
    that removes the most doubt. The same number is also called mutual information.
  approach: |
    Write one helper for the entropy of a list of labels. Call it on all the labels, and then on
    each group. A group's weight is the chance that a random sample falls into it.
  steps: |
    1. Count the classes, and compute the entropy of all the labels.
    2. Collect the labels of each category.
    3. Add up the groups' entropies, each times its share of the samples.
    4. Subtract that from the first entropy.
  pitfalls: |
    - `math.log` and `np.log` are natural logarithms, which give nats and not bits.
    - A plain average lets a group of one count as much as a group of a hundred.
    - In NumPy, $0 \log 0$ comes out as NaN. Leave out the classes that a group lacks.
    - A feature with a new value for every sample has the highest gain possible, yet predicts
      nothing about new samples.
  complexity: |
    Time and memory are $O(n)$, with a dictionary for the groups and the counts.
generate: {cases: 22, seed: 2}
examples:
  - input: {feature: [0, 0, 1, 1], labels: [1, 1, 0, 0]}
    output: 1.0
    reasoning: |
      The classes are evenly mixed, so $H(S) = 1$. Both groups are pure, so no entropy is left.
  - input: {feature: [0, 1, 1, 1], labels: [0, 0, 1, 1]}
    output: 0.3113
    reasoning: |
      Again $H(S) = 1$. Category 0 is pure. Category 1 has the shares $1/3$ and $2/3$, so its
      entropy is 0.9183. It holds three of the four samples, so $G = 1 - 0.75 \times 0.9183$.
hidden:
  - label: one sample
    input: {feature: [4], labels: [1]}
    output: 0.0
  - label: one class
    input: {feature: [0, 1, 2, 1], labels: [3, 3, 3, 3]}
    output: 0.0
  - label: one category
    input: {feature: [7, 7, 7, 7, 7], labels: [0, 1, 1, 2, 1]}
    output: 0.0
  - label: groups of different sizes with the same mix
    input: {feature: [0, 0, 0, 1, 1, 1, 1, 1, 1], labels: [0, 1, 1, 0, 0, 1, 1, 1, 1]}
    output: 0.0
  - label: a category for each sample
    input: {feature: [5, 4, 3, 2, 1], labels: [0, 1, 2, 3, 3]}
    output: 1.9219280949
  - label: negative and scattered names
    input: {feature: [-3, 100, -3, 8, 100, 8, -3], labels: [-1, 1, -1, 1, -1, 1, 1]}
    output: 0.3059584929
  - label: classes that some groups lack
    input: {feature: [0, 1, 0, 2, 1, 0, 2, 0], labels: [10, 20, 10, 30, 30, 20, 30, 10]}
    output: 0.9056390622
  - label: a rare class
    input: {feature: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1], labels: [0, 0, 0, 1, 0, 0, 0, 0, 0, 0]}
    output: 0.0160630923
  - label: an ordinary mix of classes
    input:
      feature: [6, 1, -2, 1, 6, -2, 1, 6, 1, 1, 6, 6, -2, 1, -2, 6, -2, 6, 6, -2]
      labels: [10, -2, 9, -2, -2, 10, 19, 9, -2, 9, 10, 9, 9, 9, -2, 9, 10, 9, 19, 10]
    output: 0.2854752972
    generated: true
  - label: an ordinary mix of classes
    input: {feature: [9, 9, -2, -2, -2, 9, 9, 9, 9, -2, -2], labels: [2, 2, 1, 1, 2, 2, 2, 2, 2, 1, 1]}
    output: 0.6175111706
    generated: true
  - label: an ordinary mix of classes
    input:
      feature: [6, -1, 5, 5, 5, -1, 6, 6, -1, 5, 6, -1]
      labels: [0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 0, 1]
    output: 0.1685906322
    generated: true
  - label: an ordinary mix of classes
    input:
      feature: [1, 1, 1, 1, 3, 3, 3, 3, 1, 1, -2, 3, 3, 3, 1, -2]
      labels: [-1, -3, 10, -3, -1, -1, -3, -1, -3, -1, 10, -1, 10, -1, -3, -5]
    output: 0.5181661959
    generated: true
  - label: an ordinary mix of classes
    input: {feature: [2, 8, 8, 7, 2, 8, 5, 2, 5, 8, 7, 2], labels: [0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 0]}
    output: 0.540852083
    generated: true
  - label: an ordinary mix of classes
    input: {feature: [4, 1, 1, 4, 1], labels: [-5, -1, -4, -1, -1]}
    output: 0.419973094
    generated: true
  - label: an ordinary mix of classes
    input:
      feature: [-1, -1, 3, -3, -1, -1, 7, -3, 7, 3, -3, -1, -3, 3, -1, -1, 3, -3]
      labels: [0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0]
    output: 0.1270972274
    generated: true
  - label: an ordinary mix of classes
    input: {feature: [3, 3, 3, 2, -1], labels: [-1, -1, -1, -1, 1]}
    output: 0.7219280949
    generated: true
  - label: an ordinary mix of classes
    input:
      feature: [9, 1, 6, 6, 6, 9, 9, 6, -1, -1, 9, 9, 2, 2, -1, 9, -1, 9, 2]
      labels: [-5, 16, 16, 16, 11, -5, -5, 16, 16, 11, -5, -5, -5, 16, 11, -5, 11, -5, -5]
    output: 1.0224426442
    generated: true
  - label: an ordinary mix of classes
    input: {feature: [4, 3, 3, 4, 4, 3], labels: [1, 1, 1, 9, -5, 1]}
    output: 0.459147917
    generated: true
  - label: an ordinary mix of classes
    input: {feature: [8, 4, 8, 9, 9, 9], labels: [-1, 1, 1, -1, -1, 1]}
    output: 0.2075187496
    generated: true
  - label: an ordinary mix of classes
    input: {feature: [2, 1, 5, 1, -1], labels: [2, 0, 1, 0, 0]}
    output: 1.3709505945
    generated: true
  - label: 'two classes'
    input: {feature: [1, 1, 9, 1, 1], labels: [0, 1, 1, 1, 1]}
    output: 0.0729055953
    generated: true
  - label: 'scattered classes'
    input: {feature: [5, 5, 5], labels: [3, 3, -4]}
    output: 0.0
    generated: true
  - label: 'a negative class'
    input: {feature: [4, 5, 6], labels: [1, -1, -1]}
    output: 0.9182958341
    generated: true
  - label: 'two classes'
    input: {feature: [4], labels: [0]}
    output: 0.0
    generated: true
  - label: 'three classes'
    input: {feature: [5, 5, 6, 5, 6, 5, 5, 5, 6, 6, 6], labels: [0, 0, 2, 0, 1, 2, 0, 1, 2, 2, 1]}
    output: 0.448575666
    generated: true
  - label: 'two classes'
    input:
      feature: [5, 5, 5, -3, -3, -3, 5, 7, -3, 5, 7, 7, 7, 7, -3, 7, 5]
      labels: [0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0]
    output: 0.0028848536
    generated: true
  - label: 'a negative class'
    input: {feature: [4, 1, 9, 1], labels: [1, 1, 1, 1]}
    output: 0.0
    generated: true
  - label: 'three classes'
    input:
      feature: [0, -2, -2, -3, -3, -2, -3, -3, 0, 3, 0, 0, 9, -2, 9]
      labels: [2, 0, 0, 2, 0, 0, 0, 2, 1, 2, 0, 0, 2, 2, 2]
    output: 0.4036851685
    generated: true
  - label: 'scattered classes'
    input: {feature: [8, 8, 5, 5, 8], labels: [17, 8, -4, 17, -4]}
    output: 0.1709505945
    generated: true
  - label: 'a negative class'
    input: {feature: [3], labels: [1]}
    output: 0.0
    generated: true
