title: Multinomial naive Bayes
difficulty: medium
topic: Naive Bayes
collection: Classical Models
order: 1002
related: [gaussian-naive-bayes, stable-softmax]
statement: |
  Each row of `X_train` and `X_test` counts how often each of $V$ words occurs in one document.
  `y_train` holds the labels of the training documents.

  The prior of class $c$ is the fraction of training documents that have that label, with no
  smoothing. If word $w$ occurs $N_{cw}$ times in those documents, and $N_c$ is the sum over all
  words, the word's probability in the class is

  $$\theta_{cw} = \frac{N_{cw} + \alpha}{N_c + \alpha V} .$$

  For a test document with counts $x$, the score of class $c$ is its prior times the product over
  all words of $\theta_{cw}^{x_w}$. Divide the scores by their sum to get probabilities. The scores
  themselves may be too small for a float.

  Return an array with a row of probabilities for each test document. It has a column for each label
  in `y_train`, in ascending order.
constraints:
  - '`X_train` has 1 to 8 rows, and `X_test` has 1 to 4. $V$ is from 1 to 5.'
  - 'Counts are integers or floats from 0 to 2000. Labels are integers from -20 to 20.'
  - '`alpha` is from 0.01 to 5.'
function: multinomial_nb
parameters:
  X_train: ndarray
  y_train: ndarray
  X_test: ndarray
  alpha: float
forbid: [sklearn]
starter: |
  import numpy as np


  def multinomial_nb(X_train, y_train, X_test, alpha):
      """Return the class probabilities of each test row, with the labels in ascending order."""
      ...
teaching:
  background: |
    The model treats a document as a bag of words drawn independently from its class's distribution.
    Smoothing stops one unseen word from ruling a class out.
  approach: |
    In logarithms, a score is the log prior plus a dot product of the counts with the log word
    probabilities. A stable softmax turns those into probabilities.
  steps: |
    1. Sum the rows of each class, add `alpha`, and normalise.
    2. Multiply the test counts by the log probabilities, and add the log priors.
    3. Subtract each row's largest score, exponentiate and normalise.
  pitfalls: |
    - Adding $\alpha$ to each of $V$ words adds $\alpha V$ to the total.
    - The priors count documents, not words.
    - Labels need not start at 0, and a set does not sort them.
  complexity: |
    With $k$ classes, $n$ training rows and $m$ test rows, time is $O(nV + nk + mkV)$.
generate: {cases: 18}
examples:
  - input: {X_train: [[2, 0], [0, 1], [0, 1]], y_train: [5, 3, 3], X_test: [[1, 0]], alpha: 1}
    output: [[0.4, 0.6]]
    reasoning: |
      Class 3 has the prior $2/3$ and gives the first word the probability $1/4$. Class 5 has $1/3$
      and $3/4$. Their scores are $1/6$ and $1/4$, which normalise to 0.4 and 0.6.
hidden:
  - label: one class and one word
    input: {X_train: [[3]], y_train: [-4], X_test: [[2], [0]], alpha: 1}
    output: [[1.0], [1.0]]
  - label: an empty test document
    input: {X_train: [[1, 2], [4, 0], [0, 3]], y_train: [8, 1, 8], X_test: [[0, 0]], alpha: 0.5}
    output: [[0.3333333333, 0.6666666667]]
  - label: a class with no words
    input: {X_train: [[0, 0, 0], [2, 1, 0]], y_train: [0, 1], X_test: [[1, 0, 2]], alpha: 0.01}
    output: [[0.9998049494, 0.0001950506]]
  - label: long documents beside a short one
    input: {X_train: [[30, 20], [20, 30]], y_train: [1, 0], X_test: [[2000, 1998], [1, 0], [2000, 0]], alpha: 5}
    output: [[0.3378378378, 0.6621621622], [0.4166666667, 0.5833333333], [0.0, 1.0]]
  - label: a class far less likely than another
    input: {X_train: [[90, 1], [1, 90], [80, 1]], y_train: [0, 1, 2], X_test: [[900, 2]], alpha: 1}
    output: [[0.896488437, 0.0, 0.103511563]]
  - label: a word that training never saw
    input: {X_train: [[5, 1, 0], [1, 1, 0]], y_train: [16, -1], X_test: [[0, 1, 3]], alpha: 2}
    output: [[0.8350515464, 0.1649484536]]
  - label: a very rare word, many times over
    input: {X_train: [[2000, 2000, 2000, 0], [2000, 2000, 2000, 0], [2000, 2000, 2000, 0], [500, 1250, 1250, 0], [500, 1250, 1250, 0], [500, 1250, 1250, 0]], y_train: [0, 0, 0, 1, 1, 1], X_test: [[2000, 0, 0, 2000]], alpha: 0.01}
    output: [[0.4997222253, 0.5002777747]]
  - label: 'fractional counts'
    input:
      X_train: [[2, 1, 2], [4, 2, 3], [4, 3, 1]]
      y_train: [8, 8, 11]
      X_test: [[1.3, 0.1, 2.6]]
      alpha: 0.1
    output: [[0.9535511944, 0.0464488056]]
    generated: true
  - label: 'fractional counts'
    input: {X_train: [[3.0]], y_train: [-1], X_test: [[1]], alpha: 2.0}
    output: [[1.0]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[4.5, 2.3, 2.8], [1.0, 3.6, 2.7], [2.7, 2.0, 4.3], [1.2, 0.8, 4.6]]
      y_train: [20, 10, -16, 10]
      X_test: [[4, 0, 3], [3, 1, 2]]
      alpha: 2.0
    output: [[0.3575644992, 0.2028077723, 0.4396277286], [0.3108277533, 0.2836860361, 0.4054862106]]
    generated: true
  - label: 'whole counts'
    input: {X_train: [[2], [5], [4], [4]], y_train: [5, -11, 10, 5], X_test: [[0], [1], [4]], alpha: 1.0}
    output: [[0.25, 0.5, 0.25], [0.25, 0.5, 0.25], [0.25, 0.5, 0.25]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[4.5, 0.6, 2.3, 1.2, 2.7], [2.9, 0.1, 1.1, 1.4, 4.6], [3.8, 0.8, 4.0, 0.7, 3.1], [0.6, 0.0, 4.4, 1.0, 1.1], [4.9, 4.4, 1.4, 4.8, 2.7]]
      y_train: [-5, 9, -5, -5, -5]
      X_test: [[4, 1, 1, 1, 1], [0, 1, 2, 0, 3], [1, 1, 3, 2, 1]]
      alpha: 2.0
    output: [[0.8692219907, 0.1307780093], [0.7229068603, 0.2770931397], [0.9212656475, 0.0787343525]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[2.4, 3.8, 1.9], [3.9, 1.4, 4.0]]
      y_train: [-11, -20]
      X_test: [[2.2, 2.7, 0.8], [2.2, 3.2, 1.1], [3.2, 2.7, 3.4], [1.3, 0.4, 3.2]]
      alpha: 1.0
    output: [[0.228494295, 0.771505705], [0.1851086888, 0.8148913112], [0.5486859134, 0.4513140866], [0.8081386152, 0.1918613848]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[0, 3, 0, 2], [0, 0, 2, 4], [1, 1, 3, 5], [3, 2, 5, 0], [4, 1, 1, 1], [2, 4, 1, 3]]
      y_train: [14, -16, 14, -17, -17, -17]
      X_test: [[2.7, 1.7, 1.3, 2.3], [1.8, 1.2, 3.2, 2.8]]
      alpha: 0.5
    output: [[0.8520946538, 0.0071710571, 0.1407342891], [0.5591123767, 0.1159567252, 0.3249308981]]
    generated: true
  - label: 'whole counts'
    input:
      X_train: [[1, 5, 1, 3], [2, 2, 2, 1], [4, 0, 1, 0], [1, 2, 5, 2]]
      y_train: [-8, -8, -18, -8]
      X_test: [[2, 2, 3, 1], [3, 2, 3, 4], [2, 1, 0, 4]]
      alpha: 2.0
    output: [[0.1703524261, 0.8296475739], [0.1442512949, 0.8557487051], [0.1953292019, 0.8046707981]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[2, 3, 2], [5, 4, 4], [1, 5, 5], [2, 1, 0], [1, 4, 5], [0, 3, 4], [4, 5, 1], [1, 4, 4]]
      y_train: [-20, -20, -9, -9, -9, -20, -9, -9]
      X_test: [[3.6, 3.4, 0.6], [0.9, 2.9, 3.4], [3.9, 0.0, 3.1]]
      alpha: 0.5
    output: [[0.4221897625, 0.5778102375], [0.3464327539, 0.6535672461], [0.6175148005, 0.3824851995]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[4, 0, 2, 0]]
      y_train: [11]
      X_test: [[3.0, 1.4, 1.7, 0.6], [1.4, 1.7, 3.3, 1.0], [0.7, 1.2, 1.5, 1.8], [3.4, 1.0, 1.8, 1.5]]
      alpha: 0.1
    output: [[1.0], [1.0], [1.0], [1.0]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[3, 1, 2, 1], [3, 4, 3, 3], [2, 2, 4, 3], [3, 4, 0, 0], [4, 3, 4, 2], [3, 1, 1, 1], [0, 0, 3, 2], [3, 5, 0, 1]]
      y_train: [12, -9, 17, -9, 17, 17, -8, 17]
      X_test: [[0.1, 2.7, 0.9, 3.7], [0.2, 1.5, 2.8, 1.7], [2.3, 0.8, 2.7, 1.3], [1.2, 0.1, 1.6, 3.7]]
      alpha: 0.5
    output: [[0.298947742, 0.075942951, 0.0311314953, 0.5939778117], [0.1085170559, 0.316957525, 0.0836961483, 0.4908292708], [0.1097154526, 0.0341859347, 0.2519968728, 0.6041017398], [0.0538380598, 0.5151709761, 0.0997200373, 0.3312709267]]
    generated: true
  - label: 'whole counts'
    input:
      X_train: [[1, 4, 3, 3, 3], [3, 1, 2, 1, 5], [0, 4, 0, 3, 2], [2, 4, 0, 0, 5], [3, 0, 5, 5, 1], [2, 1, 2, 3, 1], [3, 0, 1, 4, 2], [2, 3, 2, 2, 0]]
      y_train: [4, -20, -20, 4, -11, -11, 4, 4]
      X_test: [[0, 1, 1, 2, 3], [2, 0, 3, 2, 2], [1, 2, 2, 3, 0]]
      alpha: 0.5
    output: [[0.4585890622, 0.0279908669, 0.5134200709], [0.0569235869, 0.7213811064, 0.2216953067], [0.0958267785, 0.3534450246, 0.5507281969]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[4, 4], [0, 1], [3, 5], [5, 4], [0, 4]]
      y_train: [-12, -11, -11, -11, -6]
      X_test: [[3.5, 1.4], [0.9, 3.6], [2.2, 3.9]]
      alpha: 1.0
    output: [[0.2928554252, 0.694341416, 0.0128031588], [0.1391659135, 0.5351629691, 0.3256711173], [0.1959062752, 0.6759811645, 0.1281125603]]
    generated: true
  - label: 'whole counts'
    input:
      X_train: [[3, 2, 4], [1, 1, 5]]
      y_train: [-2, -2]
      X_test: [[3, 3, 1], [2, 3, 1]]
      alpha: 0.1
    output: [[1.0], [1.0]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[1, 3, 2, 1, 2], [2, 2, 2, 5, 1], [2, 2, 2, 4, 2], [3, 4, 2, 2, 4]]
      y_train: [-10, -10, -5, -10]
      X_test: [[3.1, 3.2, 0.3, 3.8, 3.4]]
      alpha: 0.5
    output: [[0.7850870165, 0.2149129835]]
    generated: true
  - label: 'whole counts'
    input:
      X_train: [[4, 4, 1, 1], [1, 4, 3, 5], [3, 0, 1, 3], [0, 1, 3, 3], [2, 3, 4, 5], [4, 2, 2, 0]]
      y_train: [-6, -6, 6, -6, -6, 6]
      X_test: [[0, 4, 0, 1], [2, 1, 1, 2], [1, 2, 3, 2], [3, 0, 3, 3]]
      alpha: 0.1
    output: [[0.980518811, 0.019481189], [0.5977916147, 0.4022083853], [0.9296210017, 0.0703789983], [0.3856218454, 0.6143781546]]
    generated: true
  - label: 'whole counts'
    input:
      X_train: [[1, 4, 2], [4, 4, 3], [3, 4, 1], [3, 1, 4], [1, 4, 3], [4, 3, 2], [1, 4, 0]]
      y_train: [14, 14, -3, 14, 14, -3, 14]
      X_test: [[2, 1, 2], [2, 4, 3], [0, 2, 2]]
      alpha: 0.1
    output: [[0.2457939012, 0.7542060988], [0.1373052233, 0.8626947767], [0.1075713034, 0.8924286966]]
    generated: true
  - label: 'fractional counts'
    input:
      X_train: [[0.9, 1.5, 4.4, 1.0], [4.5, 0.6, 2.6, 3.8], [0.9, 4.8, 4.1, 0.8]]
      y_train: [-5, -8, -8]
      X_test: [[3, 4, 3, 2]]
      alpha: 1.0
    output: [[0.8447733544, 0.1552266456]]
    generated: true
