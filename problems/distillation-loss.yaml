title: Knowledge-distillation loss
difficulty: medium
topic: Fine-tuning
collection: Fine-tuning and Alignment
order: 1603
related: [kl-js-divergence, softmax-cross-entropy]
statement: |
  A small student model learns both from true labels and from a larger teacher. `student` and
  `teacher` hold their logits, with a row for each of $n$ examples and a column for each class.

  For one example, divide both models' logits by the temperature $T$, and then take the softmax.
  This gives $p$ for the teacher and $q$ for the student. The soft loss is

  $$S = \sum_c p_c (\ln p_c - \ln q_c) .$$

  The hard loss $H$ is minus the natural log of the student's softmax probability for the true
  label, with no temperature. The example's loss is $\alpha T^2 S + (1 - \alpha) H$.

  Return the mean over the examples, as a scalar tensor. The teacher is a
  constant, so no gradient may reach `teacher`, even though it requires one. Some probabilities are
  too small for float32.
constraints:
  - >-
    `student` and `teacher` have the shape $(n, k)$, with $n$ from 1 to 4 and $k$ from
    2 to 5. Their entries are from -120 to 120, and the loss is below 100.
  - '`labels` is an int64 tensor of $n$ classes from 0 to $k - 1$.'
  - '`temperature` is from 0.5 to 4, and `alpha` is from 0 to 1.'
function: distillation_loss
parameters:
  student: tensor
  teacher: tensor
  labels: tensor
  temperature: float
  alpha: float
gradients: [student, teacher]
starter: |
  import torch


  def distillation_loss(student, teacher, labels, temperature, alpha):
      """Return the loss as a scalar tensor. No gradient may reach `teacher`."""
      ...
teaching:
  background: |
    A teacher's small probabilities say which wrong classes are nearly right, and a high temperature
    brings them out. The soft gradient shrinks roughly as $1 / T^2$, which the factor $T^2$ makes up
    for.
  approach: |
    Work with log-softmax for both models. The logarithms then stay finite even where the
    probabilities underflow to zero.
  steps: |
    1. Detach the teacher, and take both log-softmaxes at the temperature.
    2. Sum the divergence over the classes, and average over the examples.
    3. Mix it with the ordinary cross-entropy of the student.
  pitfalls: |
    - `F.kl_div` takes the student's log-probabilities first. Its default reduction also averages
      over the classes.
    - Cross-entropy with the teacher has the same gradient as the divergence, but another value.
    - The hard loss uses the raw logits.
  complexity: |
    Time and memory are $O(nk)$.
generate: {cases: 19}
examples:
  - input: {student: [[0.0, 0.0]], teacher: [[2.0, 0.0]], labels: [0], temperature: 2, alpha: 0.5}
    output: {'output': 0.568462, 'student.grad': [[-0.481059, 0.481059]], 'teacher.grad': [[0.0, 0.0]]}
    reasoning: |
      At $T = 2$, $p = (0.7311, 0.2689)$ and $q = (0.5, 0.5)$, so $S = 0.11094$. The hard loss is
      $\ln 2$. The total is $0.5 \times 4 \times 0.11094 + 0.5 \times 0.69315$.
hidden:
  - label: the student equals the teacher
    input: {student: [[1.0, -1.0, 0.5]], teacher: [[1.0, -1.0, 0.5]], labels: [2], temperature: 3, alpha: 1}
    output: {'output': 0.0, 'student.grad': [[0.0, 0.0, 0.0]], 'teacher.grad': [[0.0, 0.0, 0.0]]}
  - label: the hard loss alone
    input: {student: [[1.0, 2.0], [0.5, -1.0]], teacher: [[3.0, 0.0], [0.0, 1.0]], labels: [0, 0], temperature: 2.5, alpha: 0}
    output: {'output': 0.757337, 'student.grad': [[-0.365529, 0.365529], [-0.091213, 0.091213]], 'teacher.grad': [[0.0, 0.0], [0.0, 0.0]]}
  - label: a teacher probability underflows
    input: {student: [[1.0, 0.0, 2.0]], teacher: [[1.0, -120.0, 0.0]], labels: [0], temperature: 1, alpha: 0.7}
    output: {'output': 0.811805, 'student.grad': [[-0.567012, 0.090031, 0.476982]], 'teacher.grad': [[0.0, 0.0, 0.0]]}
  - label: a student probability underflows
    input: {student: [[0.0, -110.0], [1.0, 0.0]], teacher: [[2.0, 0.0], [0.0, 1.0]], labels: [0, 1], temperature: 1, alpha: 0.5}
    output: {'output': 3.630591, 'student.grad': [[0.029801, -0.029801], [0.298294, -0.298294]], 'teacher.grad': [[0.0, 0.0], [0.0, 0.0]]}
  - label: logits whose exponentials overflow
    input: {student: [[100.0, 98.0, 97.0]], teacher: [[-100.0, -99.0, -102.0]], labels: [1], temperature: 1, alpha: 0.25}
    output: {'output': 1.870411, 'student.grad': [[0.778921, -0.812151, 0.03323]], 'teacher.grad': [[0.0, 0.0, 0.0]]}
  - label: 'a batch at a raised temperature'
    input:
      student: [[-2.3, 1.6], [-0.2, -0.7]]
      teacher: [[-1.7, -0.1], [2.4, -0.7]]
      labels: [0, 1]
      temperature: 1.5
      alpha: 0.5
    output: {'output': 1.44559, 'student.grad': [[-0.315127, 0.315127], [0.041221, -0.041221]], 'teacher.grad': [[0.0, 0.0], [0.0, 0.0]]}
    generated: true
  - label: 'one example at a low temperature'
    input: {student: [[-0.8, -2.0]], teacher: [[1.9, 2.1]], labels: [1], temperature: 0.5, alpha: 1.0}
    output: {'output': 0.212537, 'student.grad': [[0.257757, -0.257757]], 'teacher.grad': [[0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[2.5, -0.2, 0.5], [0.6, 2.5, -0.2]]
      teacher: [[0.3, -1.8, 1.3], [0.2, 0.3, -0.6]]
      labels: [0, 0]
      temperature: 1.5
      alpha: 0.3
    output: {'output': 1.008287, 'student.grad': [[0.028077, 0.028219, -0.056297], [-0.347893, 0.352565, -0.004672]], 'teacher.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a low temperature'
    input:
      student: [[1.3, -0.1, -2.5, -2.9], [0.3, -1.3, 2.9, -2.6]]
      teacher: [[0.1, -0.8, 1.7, 2.0], [-1.4, 2.7, -2.8, 0.8]]
      labels: [2, 2]
      temperature: 0.5
      alpha: 0.3
    output: {'output': 2.036413, 'student.grad': [[0.34218, 0.071341, -0.370002, -0.043519], [0.024167, -0.068521, 0.044685, -0.000331]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[2.7, 1.4, 2.5, -2.8], [-0.2, 2.7, 0.9, 2.4], [-2.3, -0.2, -1.5, 0.3]]
      teacher: [[0.4, -2.9, -1.7, -1.3], [2.5, 1.6, -2.0, 1.8], [-2.2, 0.7, -2.2, -3.0]]
      labels: [0, 1, 1]
      temperature: 4.0
      alpha: 0.3
    output: {'output': 1.101998, 'student.grad': [[-0.134354, 0.06378, 0.133009, -0.062436], [-0.064944, -0.091006, 0.059466, 0.096485], [-0.00388, -0.209758, 0.022822, 0.190816]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'one example at a raised temperature'
    input:
      student: [[-2.8, -2.1, 0.5, 2.8, 1.4]]
      teacher: [[-1.1, -2.9, -0.1, -1.8, 2.2]]
      labels: [4]
      temperature: 1.5
      alpha: 1.0
    output: {'output': 1.789238, 'student.grad': [[-0.094805, -0.000791, -0.032745, 0.8247, -0.696359]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[0.9, -2.6, 0.2], [-0.8, -2.7, 0.0], [-2.8, -0.4, -2.6]]
      teacher: [[-2.5, -0.5, 2.0], [-2.3, -1.7, 0.8], [2.7, 0.5, -0.6]]
      labels: [0, 0, 2]
      temperature: 2.0
      alpha: 0.3
    output: {'output': 1.394487, 'student.grad': [[0.010819, -0.018051, 0.007232], [-0.123044, -0.001022, 0.124066], [-0.076673, 0.272935, -0.196262]], 'teacher.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[-2.2, 1.2, -2.5, -1.5], [3.0, -1.7, 0.9, -0.2]]
      teacher: [[-0.3, -0.0, -1.8, 2.0], [-2.5, -1.6, -2.9, -1.4]]
      labels: [3, 3]
      temperature: 2.0
      alpha: 0.9
    output: {'output': 2.246519, 'student.grad': [[-0.05108, 0.426706, 0.016196, -0.391823], [0.41326, -0.223168, 0.052513, -0.242605]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[-2.2, 2.2, -3.0, 0.0], [2.4, -2.5, 0.3, 0.7], [-2.8, -0.7, 1.2, -0.3], [1.4, -2.1, -1.6, -2.3]]
      teacher: [[0.0, 2.5, 0.5, 1.6], [-0.7, 1.5, -2.4, -1.3], [1.0, 1.4, -0.5, -2.5], [-1.4, -1.7, -1.3, 1.9]]
      labels: [1, 0, 3, 0]
      temperature: 1.5
      alpha: 0.9
    output: {'output': 2.526402, 'student.grad': [[-0.017923, 0.085138, -0.036319, -0.030896], [0.150763, -0.223075, 0.036958, 0.035353], [-0.107851, -0.101045, 0.169477, 0.039419], [0.22553, 0.002335, 0.005519, -0.233384]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'one example at a raised temperature'
    input:
      student: [[0.5, -1.8, 1.9, 1.9, 0.9]]
      teacher: [[-2.0, 0.1, -1.0, -1.5, 2.7]]
      labels: [2]
      temperature: 2.0
      alpha: 0.1
    output: {'output': 1.132958, 'student.grad': [[0.102978, -0.015006, -0.516731, 0.387491, 0.041269]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[0.0, 0.5, -1.9, 0.1, 0.8], [1.8, -2.4, -1.2, -2.5, 1.9], [1.2, -2.7, 2.9, 2.8, 0.9], [0.7, -2.1, -2.9, 0.2, -2.6]]
      teacher: [[-1.9, -1.5, -2.8, -0.2, -0.4], [2.1, 0.1, 0.8, -0.0, 1.0], [-0.3, -1.3, 3.0, 3.0, 2.0], [1.2, -1.1, -1.6, -1.3, -2.6]]
      labels: [0, 3, 0, 2]
      temperature: 2.0
      alpha: 0.9
    output: {'output': 0.711009, 'student.grad': [[0.003876, 0.042417, -0.005233, -0.048674, 0.007615], [0.030739, -0.036674, -0.042879, -0.059893, 0.108707], [0.015917, -0.008193, 0.017152, 0.008266, -0.033142], [-0.021782, -0.023818, -0.048891, 0.091354, 0.003138]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[0.2, -0.9, -0.7, 3.0], [-0.1, 0.9, -0.2, 2.2], [-1.6, -3.0, 0.7, 2.9], [-0.8, -1.0, -1.7, 0.5]]
      teacher: [[-1.8, 0.1, 1.9, 1.1], [1.8, -2.5, 2.5, 1.9], [1.0, -1.7, 2.9, -0.5], [-0.3, 1.0, 2.8, 0.2]]
      labels: [1, 0, 1, 0]
      temperature: 4.0
      alpha: 0.9
    output: {'output': 2.362258, 'student.grad': [[0.073138, -0.076167, -0.157717, 0.160746], [-0.097552, 0.147772, -0.125505, 0.075285], [-0.099165, -0.048738, -0.134198, 0.282101], [0.038726, -0.008428, -0.167886, 0.137588]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[2.5, 1.8, 2.3, 0.9], [1.0, 2.2, 0.8, -1.9], [-2.6, 2.1, 1.5, -2.8]]
      teacher: [[-2.2, 1.1, 3.0, 3.0], [2.0, -2.5, 1.8, 2.3], [-1.4, -0.3, -0.4, -2.2]]
      labels: [2, 2, 1]
      temperature: 4.0
      alpha: 0.9
    output: {'output': 2.307871, 'student.grad': [[0.246973, 0.039804, -0.107273, -0.179504], [-0.034382, 0.333059, -0.066889, -0.231787], [-0.120901, 0.117629, 0.082324, -0.079052]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'one example at a raised temperature'
    input:
      student: [[1.4, -1.3, -2.6]]
      teacher: [[-0.3, -0.2, 2.2]]
      labels: [1]
      temperature: 1.5
      alpha: 0.1
    output: {'output': 2.864107, 'student.grad': [[0.930203, -0.845975, -0.084228]], 'teacher.grad': [[0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[1.4, -2.1], [2.9, -2.9]]
      teacher: [[2.3, 1.1], [2.1, 3.0]]
      labels: [0, 0]
      temperature: 3.0
      alpha: 0.5
    output: {'output': 1.424419, 'student.grad': [[0.115563, -0.115563], [0.335291, -0.335291]], 'teacher.grad': [[0.0, 0.0], [0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[-1.3, -1.6, -3.0, 2.1, 1.3], [-1.6, -1.7, -1.2, 1.9, 1.0], [2.7, 0.6, -2.9, -1.7, 0.6]]
      teacher: [[-2.9, -2.1, 0.6, 0.8, -0.2], [0.6, 1.2, 2.9, 1.7, -0.8], [-0.5, -2.5, -0.0, 0.1, -2.0]]
      labels: [4, 2, 4]
      temperature: 2.0
      alpha: 0.1
    output: {'output': 2.353362, 'student.grad': [[0.008836, 0.004534, -0.017077, 0.207173, -0.203466], [0.00268, -0.001164, -0.31179, 0.214312, 0.095963], [0.258649, 0.03612, -0.016087, -0.013245, -0.265437]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[-1.3, 1.6, 1.2, 1.0], [-2.3, -2.8, -0.7, 1.5], [-1.5, 0.0, -1.1, 2.1], [2.7, -0.6, 3.0, -2.6]]
      teacher: [[1.9, 2.3, -2.1, 1.2], [0.4, 2.7, -1.7, 0.2], [2.3, 0.8, -1.1, -2.5], [2.6, -0.2, 3.0, -2.2]]
      labels: [3, 2, 0, 3]
      temperature: 1.5
      alpha: 0.5
    output: {'output': 2.802666, 'student.grad': [[-0.048921, 0.046073, 0.088149, -0.085301], [-0.014427, -0.119327, -0.088124, 0.221878], [-0.23443, -0.000992, 0.006683, 0.228739], [0.056695, -0.000868, 0.069648, -0.125476]], 'teacher.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'a batch at a raised temperature'
    input:
      student: [[-0.3, -1.6], [2.7, 0.8]]
      teacher: [[-1.9, -1.2], [2.3, -1.8]]
      labels: [0, 1]
      temperature: 4.0
      alpha: 1.0
    output: {'output': 0.503209, 'student.grad': [[0.248362, -0.248362], [-0.238758, 0.238758]], 'teacher.grad': [[0.0, 0.0], [0.0, 0.0]]}
    generated: true
  - label: 'one example at a raised temperature'
    input: {student: [[-1.8, -0.9]], teacher: [[0.2, 0.5]], labels: [1], temperature: 3.0, alpha: 0.1}
    output: {'output': 0.311505, 'student.grad': [[0.245306, -0.245306]], 'teacher.grad': [[0.0, 0.0]]}
    generated: true
