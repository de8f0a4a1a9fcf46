title: Greedy decoding with a repetition penalty
difficulty: easy
topic: Decoding
collection: Tokenising and Decoding
order: 1405
related: [bigram-language-model, top-k-sampling, beam-search]
statement: |
  Write `greedy_decode(table, prompt, penalty, eos, max_new)`. The model is a table: if the last
  token so far is $a$, the logits of the next one are `table[a]`. Starting from `prompt`, make one
  token at a time:

  1. Penalise each token that has occurred so far, in the prompt or after it. If its logit is
     positive, divide it by `penalty`. Otherwise multiply it by `penalty`. This happens once in a
     step, however often the token has occurred, and each step starts from the table as it was
     given.
  2. Append the token with the highest logit. In a tie, take the lowest id.

  Stop once you have appended the token `eos`, or `max_new` tokens. An `eos` in the prompt stops
  nothing. Return the list of the new tokens, without the prompt, and with the `eos` if one was
  made.
constraints:
  - '`table` is a NumPy array of shape $(V, V)$, with integers or floats from $-100$ to 100. $V$ is
    from 1 to 6.'
  - '`prompt` is a list of 1 to 5 ids. All ids, including `eos`, are from 0 to $V - 1$.'
  - '`penalty` is an integer or a float from 1 to 4, and `max_new` is from 0 to 12.'
  - A penalised logit ties with an unpenalised one only where the arithmetic is exact.
function: greedy_decode
parameters: {table: ndarray, prompt: list, penalty: float, eos: int, max_new: int}
ruled_out:
  square table: The table has a row and a column for each token.
starter: |
  import numpy as np


  def greedy_decode(table, prompt, penalty, eos, max_new):
      """Return the list of new token ids."""
      ...
teaching:
  background: |
    Always taking the likeliest token tends to fall into loops. A repetition penalty lowers the
    logits of the tokens that were used. Dividing would raise a negative logit, so those are
    multiplied.
  approach: |
    Keep the sequence so far. In each step, penalise a fresh copy of one row, in floats.
  steps: |
    1. Copy the row of the last token.
    2. Penalise the distinct tokens so far.
    3. Append the first index of the maximum, and stop if it is `eos`.
  pitfalls: |
    - A row of an array is a view, so changing it changes the table for later steps.
    - A row of integers drops the fractions of the penalised logits.
    - A loop over the sequence penalises a repeated token several times.
  complexity: |
    For $n$ new tokens, time is $O(nV)$ if the used tokens are kept as a mask.
generate: {cases: 14}
examples:
  - input:
      table: [[3, 2, 0], [-1, -3, -1.5], [0, 0, 0]]
      prompt: [0]
      penalty: 2
      eos: 2
      max_new: 5
    output: [1, 2]
    reasoning: |
      Token 0 is in the prompt, so the first logits become 1.5, 2 and 0, and token 1 wins. The next
      become $-2$, $-6$ and $-1.5$. Token 2 wins and ends the sequence.
hidden:
  - label: no new tokens are allowed
    input: {table: [[1]], prompt: [0], penalty: 1.5, eos: 0, max_new: 0}
    output: []
  - label: the prompt ends with eos
    input:
      table: [[0, 1, 5], [2, 0, 1], [1, 3, 0]]
      prompt: [0, 1]
      penalty: 1
      eos: 1
      max_new: 7
    output: [0, 2, 1]
  - label: a tie after the penalty
    input:
      table: [[4, 2, 0], [-2, -1, -2], [0, 0, 0]]
      prompt: [0]
      penalty: 2
      eos: 2
      max_new: 4
    output: [0, 0, 0, 0]
    meant: true
  - label: a row that is used again and again
    input: {table: [[5.0, 1.0], [0.0, 0.0]], prompt: [0], penalty: 2.0, eos: 1, max_new: 12}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - label: an integer table and a penalty that leaves a fraction
    input:
      table: [[0, 2, 5], [1, 0, 0], [-100, 2, 5]]
      prompt: [2]
      penalty: 2
      eos: 0
      max_new: 3
    output: [2, 2, 2]
  - label: positive logits below one
    input:
      table: [[0.6, 0.4, 0.1], [0.3, 0.5, 0.35], [0, 0, 0]]
      prompt: [0]
      penalty: 1.7
      eos: 2
      max_new: 4
    output: [1, 2]
  - label: the lowest id is eos
    input:
      table: [[1, 5, 2], [0, 1, 4], [6, 1, 2]]
      prompt: [1]
      penalty: 1.5
      eos: 0
      max_new: 6
    output: [2, 0]
  - label: logits that are all tiny
    input:
      {table: [[1e-14, 2e-14, 5e-14], [-3e-14, -2e-14, -1.5e-14], [1e-14, 4e-14, 3e-14]], prompt: [0], penalty: 2.5, eos: 0, max_new: 5}
    output: [2, 1, 2, 1, 2]
  - label: 'integer logits that are negative'
    input:
      table: [[-5, -2, -4], [-4, -5, -4], [-2, -4, -3]]
      prompt: [2]
      penalty: 1.237
      eos: 1
      max_new: 12
    output: [0, 1]
    generated: true
  - label: 'integer logits of both signs'
    input: {table: [[-1, -3], [3, 4]], prompt: [0, 0, 0], penalty: 1.237, eos: 1, max_new: 12}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    generated: true
  - label: 'integer logits that are negative'
    input:
      table: [[-1, -4, -3], [-3, -1, -4], [-3, -5, -2]]
      prompt: [2, 1, 1, 2, 0]
      penalty: 2.0
      eos: 2
      max_new: 3
    output: [0, 0, 0]
    generated: true
  - label: 'float logits of both signs'
    input:
      table: [[2.21, -0.21, -4.1], [-4.8, 0.49, -2.11], [4.9, -4.41, 0.2]]
      prompt: [1, 0, 0]
      penalty: 4.0
      eos: 0
      max_new: 1
    output: [0]
    generated: true
  - label: 'float logits that are positive'
    input:
      table: [[2.79, 4.45, 5.21, 4.26, 3.65, 5.2], [4.88, 2.25, 1.26, 1.78, 2.86, 5.34], [2.9, 1.51, 2.25, 4.66, 3.04, 1.91], [5.34, 2.95, 4.81, 1.36, 4.09, 3.22], [1.66, 5.86, 1.03, 4.87, 5.8, 1.83], [1.83, 2.57, 1.99, 5.38, 4.13, 1.91]]
      prompt: [3, 2]
      penalty: 1.0
      eos: 2
      max_new: 7
    output: [3, 0, 2]
    generated: true
  - label: 'integer logits that are negative'
    input:
      table: [[-2, -6, -5, -3, -1, -2], [-4, -6, -4, -5, -2, -1], [-3, -6, -3, -3, -2, -3], [-3, -6, -4, -1, -4, -4], [-5, -3, -2, -2, -2, -6], [-6, -1, -2, -1, -4, -2]]
      prompt: [4, 4]
      penalty: 2.719
      eos: 5
      max_new: 9
    output: [2, 0, 5]
    generated: true
  - label: 'integer logits that are negative'
    input:
      table: [[-3, -6, -3, -4], [-6, -3, -6, -4], [-6, -6, -4, -2], [-5, -5, -3, -1]]
      prompt: [3, 0, 1, 0, 1]
      penalty: 4.0
      eos: 3
      max_new: 3
    output: [2, 3]
    generated: true
  - label: 'float logits that are negative'
    input:
      table: [[-5.37, -2.48, -5.57], [-4.76, -1.0, -4.95], [-2.79, -3.7, -3.73]]
      prompt: [2, 0, 1, 0]
      penalty: 1.237
      eos: 0
      max_new: 1
    output: [1]
    generated: true
  - label: 'float logits that are negative'
    input:
      table: [[-5.31, -1.67, -5.97, -3.49, -1.51], [-5.6, -3.23, -2.92, -5.8, -4.1], [-2.48, -3.74, -2.37, -5.21, -4.81], [-5.45, -3.47, -1.38, -3.05, -2.13], [-4.08, -2.27, -5.49, -4.54, -2.63]]
      prompt: [0, 2, 1, 3]
      penalty: 4.0
      eos: 2
      max_new: 1
    output: [4]
    generated: true
  - label: 'integer logits that are negative'
    input:
      table: [[-4, -6, -4, -4, -5, -2], [-6, -4, -6, -1, -2, -4], [-4, -5, -4, -4, -2, -5], [-5, -4, -4, -4, -2, -5], [-4, -4, -3, -5, -5, -1], [-3, -2, -5, -3, -4, -4]]
      prompt: [2, 4, 1, 1, 3]
      penalty: 2.0
      eos: 0
      max_new: 1
    output: [4]
    generated: true
  - label: 'float logits that are negative'
    input:
      table: [[-3.46, -3.06, -5.08, -3.44, -2.85], [-2.04, -5.53, -4.48, -5.55, -1.95], [-2.53, -5.79, -1.09, -1.18, -2.73], [-2.92, -5.21, -5.92, -3.36, -5.7], [-5.05, -4.79, -5.85, -3.68, -3.8]]
      prompt: [4, 1]
      penalty: 2.719
      eos: 2
      max_new: 8
    output: [0, 3, 2]
    generated: true
  - label: 'float logits that are positive'
    input:
      table: [[3.65, 2.75, 2.91, 5.98, 3.41], [4.22, 3.3, 5.32, 2.14, 1.01], [4.12, 5.89, 2.84, 2.7, 2.05], [3.88, 2.0, 3.57, 5.1, 4.41], [4.99, 1.44, 5.59, 5.1, 4.31]]
      prompt: [0, 3]
      penalty: 1.237
      eos: 0
      max_new: 11
    output: [4, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1]
    generated: true
  - label: 'float logits that are positive'
    input:
      table: [[5.55, 5.01, 5.45, 4.26], [4.33, 5.35, 4.2, 1.94], [1.35, 5.23, 4.72, 1.15], [1.63, 4.42, 5.99, 5.96]]
      prompt: [0, 2]
      penalty: 1.237
      eos: 3
      max_new: 3
    output: [1, 1, 1]
    generated: true
  - label: 'integer logits that are negative'
    input: {table: [[-2, -5], [-6, -4]], prompt: [1, 1, 0, 1], penalty: 2.0, eos: 1, max_new: 6}
    output: [1]
    generated: true
