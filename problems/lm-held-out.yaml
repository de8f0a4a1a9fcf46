title: Measure the model on unseen text
difficulty: easy
topic: Language Models
collection: 'Project: Language Model'
project: language-model
order: 3705
related: [perplexity]
statement: |
  A higher order always looks better on the text that it has counted. To choose one, measure how
  surprised the model is by other text. Write `bits_per_token(model, text)`, where `model` is one of
  your `LanguageModel` objects.

  Encode `text` with the model's own vocabulary. The *targets* of a sentence are its ids, unknown
  ones included, and then the end id 1. A target costs $-\log_2 p$ bits, where $p$ is its probability
  after the ids that come before it in the same sentence.

  Return the mean cost over all the targets of the text, or `None` if the text has no sentences.
constraints:
  - A sentence may have 1,000 tokens, and a probability may be as small as $10^{-40}$.
function: bits_per_token
also: [LanguageModel]
parameters: {text: str, orders: list, discount: float, min_count: int, held_out: str}
script: |
  [bits_per_token(LanguageModel(text, n, discount, min_count), held_out) for n in orders]
starter: |
  def bits_per_token(model, text):
      """Return the mean of -log2 p over the targets of the text, or None if it has none."""
      ...
teaching:
  background: |
    This is the cross-entropy, and 2 to its power is the perplexity. It is also the length to which
    the model could compress the text. Compare it only between models with the same vocabulary,
    since calling every word unknown makes any text cheap.
  approach: |
    Add up logarithms as you go, and start a new history with each sentence.
  pitfalls: |
    - A product of probabilities underflows to 0.
    - The mean of the sentences' means gives a short sentence too much weight.
    - Smoothing leaves no target at probability 0, so an epsilon only makes the answer wrong.
generate: {cases: 15}
examples:
  - input: {text: "go go on", orders: [1, 2], discount: 0.5, min_count: 1, held_out: "on"}
    output: [2.1926, 1.9536]
    reasoning: |
      The targets are `on` and the end. At order 1, each has the probability 0.21875, and costs
      2.1926 bits. At order 2 they have 0.109375 and 0.609375, and cost 3.1926 and 0.7146 bits.
hidden:
  - {label: no sentences, input: {text: "a b.", orders: [2, 2], discount: 0.5, min_count: 1, held_out: " - "}, output: [null, null]}
  - {label: sentences of unequal length, input: {text: "a b c. a c. b!", orders: [1, 2, 3], discount: 0.75, min_count: 1, held_out: "b! a b c a b c a."}, output: [2.6527473989, 2.2664695937, 2.0069115025]}
  - {label: unknown words, input: {text: "a x. a y. a a.", orders: [1, 3], discount: 0.4, min_count: 2, held_out: "a z. q"}, output: [2.1258145837, 2.2375118445]}
  - {label: tiny probabilities, input: {text: "a b c.", orders: [2, 4], discount: 1e-9, min_count: 1, held_out: "z a b z"}, output: [25.8806385218, 43.8190502342]}
  - label: a very long sentence
    script: bits_per_token(LanguageModel("a b c. c a.", 2, 0.5, 1), "c b a z " * 250)
    output: 3.7954592375
  - {label: the highest order, input: {text: "a b c d e. x b c d a.", orders: [4, 5], discount: 0.5, min_count: 1, held_out: "a b c d e. a b c d a."}, output: [0.4245744896, 0.3856350066]}
  - {label: a repeated sentence, input: {text: "a b. a c.", orders: [2], discount: 0.5, min_count: 1, held_out: "a b. c a. a b."}, output: [1.4628515835]}
  - label: 'two orders on random text'
    input:
      text: 'sea. sea sea the sea.'
      orders: [1, 3]
      discount: 1.0
      min_count: 1
      held_out: 'sea ship fog the. the! ship.'
    output: [2.8170570529, 2.8359115088]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'the.'
      orders: [1, 4]
      discount: 1.0
      min_count: 2
      held_out: 'a fog. a ship ship fog.'
    output: [0.7849625007, 0.7849625007]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'sea fog! fog.'
      orders: [1, 3]
      discount: 1.0
      min_count: 1
      held_out: 'fog fog sea ship.'
    output: [2.501637566, 2.501637566]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'the sea the. sea.'
      orders: [1, 2]
      discount: 0.75
      min_count: 2
      held_out: 'ship sea. ship the sea!'
    output: [2.6539716842, 2.5303392059]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'fog a a! a. a. sea the fog! the the.'
      orders: [1, 2]
      discount: 0.2
      min_count: 1
      held_out: 'a fog.'
    output: [2.6068296679, 3.1434863484]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'sea. the! a fog sea the. fog sea! the!'
      orders: [1, 4]
      discount: 1.0
      min_count: 2
      held_out: 'ship. sea. fog the the!'
    output: [2.7655971237, 2.651538011]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'sea the! sea. the sea.'
      orders: [1, 2]
      discount: 0.75
      min_count: 2
      held_out: 'ship!'
    output: [2.9311107851, 3.1571347534]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'a the fog. the a.'
      orders: [1, 3]
      discount: 1.0
      min_count: 1
      held_out: 'fog fog the ship. sea the sea fog.'
    output: [2.8642076454, 2.6037182797]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'sea the fog. a the fog fog. the a a sea. the the!'
      orders: [1, 2]
      discount: 1.0
      min_count: 2
      held_out: 'ship. a fog. ship sea sea.'
    output: [3.0652497141, 2.5522790167]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'sea! the. fog the fog. the! the a fog.'
      orders: [1, 3]
      discount: 0.2
      min_count: 2
      held_out: 'a a. a ship ship a.'
    output: [2.8665493943, 4.1974814038]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'sea a the a. the sea. fog. fog fog the the!'
      orders: [1, 2]
      discount: 0.75
      min_count: 1
      held_out: 'fog a.'
    output: [2.7542177023, 1.8598536868]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'fog fog the. sea fog sea! fog fog. sea sea the fog.'
      orders: [1, 2]
      discount: 1.0
      min_count: 2
      held_out: 'a the ship ship! the ship. a.'
    output: [3.4627030948, 3.4050924613]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'fog fog a. fog a! the fog.'
      orders: [1, 4]
      discount: 0.2
      min_count: 1
      held_out: 'ship a. ship the a.'
    output: [3.4861266122, 4.8794760655]
    generated: true
  - label: 'two orders on random text'
    input:
      text: 'sea sea!'
      orders: [1, 2]
      discount: 1.0
      min_count: 2
      held_out: 'a sea a the. sea sea ship!'
    output: [1.7272727273, 1.7272727273]
    generated: true
  - label: 'two orders on random text'
    input: {text: 'fog. a the.', orders: [1, 4], discount: 0.75, min_count: 2, held_out: 'sea!'}
    output: [1.4173799216, 1.6847663901]
    generated: true
