title: Smooth the counts into probabilities
difficulty: medium
topic: Language Models
collection: 'Project: Language Model'
project: language-model
order: 3704
related: [bigram-language-model]
statement: |
  Plain counts call everything unseen impossible. *Absolute discounting* takes a little from each
  count, and shares it out as the next shorter context would.

  Write the class `LanguageModel(text, order, discount, min_count)`. Its attribute `vocabulary` is
  your `Vocabulary(text, min_count)`, with $V$ tokens. It encodes `text` with that, and counts the
  result with your `count_followers`.

  `probabilities(history)` takes the list of the ids of a sentence so far, with no start ids. It
  returns a list or an array of $V$ probabilities, one for each id that could come next:

  1. Start with $p_0 = 0$, and $p_w = 1 / (V - 1)$ for every other id $w$.
  2. Pad the history with `order - 1` zeros in front. For $k$ from 0 up to `order - 1`, take its
     last $k$ ids as the context. If that context was never seen, $p$ stays as it is. Otherwise,
     let $c_w$ be the count of $w$ after it, $N$ the sum of those counts, and $T$ the number of
     different ids seen after it. With $d$ for `discount`, replace each $p_w$ by

  $$\frac{\max(c_w - d, 0) + d \, T \, p_w}{N} .$$

  A call changes neither `history` nor any later answer.
constraints:
  - '`order` is from 1 to 5, and `discount` is above 0 and at most 1.'
  - '`text` and `history` may be empty, and `history` may be longer than `order`.'
  - A probability may be as small as $10^{-40}$. The next step takes its logarithm, so do not round it.
function: LanguageModel
parameters: {text: str, order: int, discount: float, min_count: int, histories: list}
decimals: 6
script: |
  model = LanguageModel(text, order, discount, min_count)
  rows = [list(model.probabilities(history)) for history in histories]
  {"tokens": model.vocabulary.tokens, "probabilities": rows, "histories": histories}
starter: |
  class LanguageModel:
      def __init__(self, text, order, discount, min_count):
          self.vocabulary = Vocabulary(text, min_count)

      def probabilities(self, history):
          """Return the probability of each id after the ids of `history`."""
          ...
teaching:
  background: |
    The discount frees $dT$ of a context's $N$ counts. A context with many different followers
    frees more, which suits it: it is the likeliest to be followed by something new. Kneser-Ney
    smoothing is this method with different counts for the shorter contexts.
  approach: |
    Go from the shortest context to the longest. Scale the whole vector by $dT / N$, and then add
    $(c_w - d) / N$ for each follower.
  pitfalls: |
    - If your counts are a `defaultdict`, looking up an unseen context adds it, with $N = 0$.
    - `history[-k:]` is the whole list when `k` is 0.
equivalent_mutants:
  - line: 'for length in range(self.order + 1):'
    reason: No context of that length was counted, so it changes nothing.
generate: {cases: 12}
examples:
  - input: {text: "go go on", order: 2, discount: 0.5, min_count: 1, histories: [[3]]}
    output:
      tokens: ["<s>", "</s>", "<unk>", go, "on"]
      probabilities: [[0, 0.109375, 0.046875, 0.484375, 0.359375]]
      histories: [[3]]
    reasoning: |
      Take `go`, which starts at $1/4$. The empty context has $N = 4$ and $T = 3$, and `go` follows
      it twice, which gives $(1.5 + 1.5 / 4) / 4 = 0.46875$. The context `(3,)` has $N = T = 2$, and
      `go` follows it once, which gives $(0.5 + 0.46875) / 2 = 0.484375$.
hidden:
  - {label: no training text, input: {text: "", order: 2, discount: 0.5, min_count: 1, histories: [[], [2]]}, output: {'tokens': ['<s>', '</s>', '<unk>'], 'probabilities': [[0, 0.5, 0.5], [0, 0.5, 0.5]], 'histories': [[], [2]]}}
  - {label: order one, input: {text: "a b a. a", order: 1, discount: 0.75, min_count: 1, histories: [[], [3, 4]]}, output: {'tokens': ['<s>', '</s>', '<unk>', 'a', '.', 'b'], 'probabilities': [[0.0, 0.264285714286, 0.085714285714, 0.407142857143, 0.121428571429, 0.121428571429], [0.0, 0.264285714286, 0.085714285714, 0.407142857143, 0.121428571429, 0.121428571429]], 'histories': [[], [3, 4]]}}
  - {label: the start of a sentence, input: {text: "a b. a c. b a.", order: 4, discount: 0.3, min_count: 1, histories: [[], [4], [4, 5]]}, output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'a', 'b', 'c'], 'probabilities': [[0.0, 0.001966666667, 0.000166666667, 0.001966666667, 0.704633333333, 0.290633333333, 0.000633333333], [0.0, 0.0066375, 0.0005625, 0.0276375, 0.0066375, 0.4803875, 0.4781375], [0.0, 0.0066375, 0.0005625, 0.9481375, 0.0381375, 0.0043875, 0.0021375]], 'histories': [[], [4], [4, 5]]}}
  - {label: an unseen context asked twice, input: {text: "a b c", order: 3, discount: 0.4, min_count: 1, histories: [[5, 3], [5, 3], [2], [2]]}, output: {'tokens': ['<s>', '</s>', '<unk>', 'a', 'b', 'c'], 'probabilities': [[0.0, 0.092, 0.032, 0.092, 0.692, 0.092], [0.0, 0.092, 0.032, 0.092, 0.692, 0.092], [0.0, 0.23, 0.08, 0.23, 0.23, 0.23], [0.0, 0.23, 0.08, 0.23, 0.23, 0.23]], 'histories': [[5, 3], [5, 3], [2], [2]]}}
  - {label: rare tokens in the training text, input: {text: "a x b. a y b. a b.", order: 3, discount: 0.6, min_count: 2, histories: [[4], [4, 2]]}, output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'a', 'b'], 'probabilities': [[0.0, 0.034285714286, 0.67619047619, 0.034285714286, 0.034285714286, 0.220952380952], [0.0, 0.019285714286, 0.012857142857, 0.019285714286, 0.019285714286, 0.929285714286]], 'histories': [[4], [4, 2]]}}
  - {label: the largest discount, input: {text: "a b a b a c", order: 2, discount: 1, min_count: 1, histories: [[3], [5]]}, output: {'tokens': ['<s>', '</s>', '<unk>', 'a', 'b', 'c'], 'probabilities': [[0.0, 0.07619047619, 0.07619047619, 0.266666666667, 0.504761904762, 0.07619047619], [0.0, 0.114285714286, 0.114285714286, 0.4, 0.257142857143, 0.114285714286]], 'histories': [[3], [5]]}}
  - {label: a small discount, input: {text: "a b a b a c", order: 2, discount: 0.0001, min_count: 1, histories: [[3], [5]]}, output: {'tokens': ['<s>', '</s>', '<unk>', 'a', 'b', 'c'], 'probabilities': [[0.0, 9.523619e-06, 7.62e-10, 2.8571238e-05, 0.666652380762, 0.333309523619], [0.0, 0.999914285429, 1.143e-09, 4.2856857e-05, 2.8571143e-05, 1.4285429e-05]], 'histories': [[3], [5]]}}
  - {label: a long history, input: {text: "a b c d e. b b c d a.", order: 5, discount: 0.7, min_count: 1, histories: [[8, 8, 5, 3, 6, 7], [3, 3, 6, 7]]}, output: {'tokens': ['<s>', '</s>', '<unk>', 'b', '.', 'a', 'c', 'd', 'e'], 'probabilities': [[0.0, 0.032799375, 0.010504375, 0.049949375, 0.032799375, 0.262749375, 0.032799375, 0.032799375, 0.545599375], [0.0, 0.032799375, 0.010504375, 0.049949375, 0.032799375, 0.562749375, 0.032799375, 0.032799375, 0.245599375]], 'histories': [[8, 8, 5, 3, 6, 7], [3, 3, 6, 7]]}}
  - {label: a higher least count, input: {text: "a b a. b a c", order: 2, discount: 0.5, min_count: 3, histories: [[3], [2]]}, output: {'tokens': ['<s>', '</s>', '<unk>', 'a'], 'probabilities': [[0.0, 0.037037037037, 0.907407407407, 0.055555555556], [0.0, 0.430555555556, 0.111111111111, 0.458333333333]], 'histories': [[3], [2]]}}
  - label: the logarithms of tiny probabilities
    script: |
      np.log10(np.array(LanguageModel("a b c d.", 5, 1e-7, 1).probabilities([4, 5, 6]), float)[1:])
    output: [-28.778151256588, -35.845098040014, -28.778151256588, -28.778151256588, -28.778151256588, -28.778151256588, 0.0]
  - label: two models at once
    script: |
      models = [LanguageModel("a b a", 2, 0.5, 1), LanguageModel("a a a b c", 3, 0.25, 1)]
      [list(model.probabilities([3])) for model in models * 2]
    output: [[0.0, 0.359375, 0.046875, 0.234375, 0.359375], [0.0, 0.006597222222, 0.001388888889, 0.916319444444, 0.069097222222, 0.006597222222], [0.0, 0.359375, 0.046875, 0.234375, 0.359375], [0.0, 0.006597222222, 0.001388888889, 0.916319444444, 0.069097222222, 0.006597222222]]
  - label: 'random text at order 2'
    input:
      text: 'the sea. the sea. sea. sea sea the sea. fog a fog sea.'
      order: 2
      discount: 1.0
      min_count: 1
      histories: [[2, 2]]
    output: {'tokens': ['<s>', '</s>', '<unk>', 'sea', '.', 'the', 'fog', 'a'], 'probabilities': [[0.0, 0.211180124224, 0.037267080745, 0.298136645963, 0.211180124224, 0.124223602484, 0.080745341615, 0.037267080745]], 'histories': [[2, 2]]}
    generated: true
  - label: 'random text at order 1'
    input:
      text: 'the sea. the sea. sea.'
      order: 1
      discount: 1.0
      min_count: 2
      histories: [[3, 3], [4, 4, 3, 4]]
    output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'sea', 'the'], 'probabilities': [[0.0, 0.254545454545, 0.072727272727, 0.254545454545, 0.254545454545, 0.163636363636], [0.0, 0.254545454545, 0.072727272727, 0.254545454545, 0.254545454545, 0.163636363636]], 'histories': [[3, 3], [4, 4, 3, 4]]}
    generated: true
  - label: 'random text at order 2'
    input:
      text: 'the sea. the sea. sea fog! fog. fog the fog!'
      order: 2
      discount: 1.0
      min_count: 1
      histories: [[3, 2, 3], [3, 2, 4, 2]]
    output: {'tokens': ['<s>', '</s>', '<unk>', 'fog', '.', 'sea', 'the', '!'], 'probabilities': [[0.0, 0.182142857143, 0.032142857143, 0.144642857143, 0.107142857143, 0.107142857143, 0.107142857143, 0.319642857143], [0.0, 0.242857142857, 0.042857142857, 0.192857142857, 0.142857142857, 0.142857142857, 0.142857142857, 0.092857142857]], 'histories': [[3, 2, 3], [3, 2, 4, 2]]}
    generated: true
  - label: 'random text at order 2'
    input:
      text: 'the sea. the sea. fog. the the!'
      order: 2
      discount: 0.2
      min_count: 2
      histories: [[], [3]]
    output: {'tokens': ['<s>', '</s>', '<unk>', 'the', '.', 'sea'], 'probabilities': [[0.0, 0.026666666667, 0.213333333333, 0.726666666667, 0.02, 0.013333333333], [0.0, 0.04, 0.22, 0.24, 0.03, 0.47]], 'histories': [[], [3]]}
    generated: true
  - label: 'random text at order 3'
    input:
      text: 'the sea. the sea. a a fog! a. a.'
      order: 3
      discount: 0.75
      min_count: 2
      histories: [[4, 3, 2], [2]]
    output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'a', 'sea', 'the'], 'probabilities': [[0.0, 0.322368421053, 0.203947368421, 0.157894736842, 0.157894736842, 0.078947368421, 0.078947368421], [0.0, 0.322368421053, 0.203947368421, 0.157894736842, 0.157894736842, 0.078947368421, 0.078947368421]], 'histories': [[4, 3, 2], [2]]}
    generated: true
  - label: 'random text at order 1'
    input:
      text: 'the sea. the sea. the the fog! sea the sea.'
      order: 1
      discount: 0.75
      min_count: 2
      histories: [[3, 2, 3, 4], [3, 3]]
    output: {'tokens': ['<s>', '</s>', '<unk>', 'the', 'sea', '.'], 'probabilities': [[0.0, 0.222222222222, 0.111111111111, 0.277777777778, 0.222222222222, 0.166666666667], [0.0, 0.222222222222, 0.111111111111, 0.277777777778, 0.222222222222, 0.166666666667]], 'histories': [[3, 2, 3, 4], [3, 3]]}
    generated: true
  - label: 'random text at order 3'
    input:
      text: 'the sea. the sea. fog the fog sea.'
      order: 3
      discount: 0.75
      min_count: 2
      histories: [[]]
    output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'sea', 'the', 'fog'], 'probabilities': [[0.0, 0.051339285714, 0.011160714286, 0.051339285714, 0.051339285714, 0.676339285714, 0.158482142857]], 'histories': [[]]}
    generated: true
  - label: 'random text at order 2'
    input:
      text: 'the sea. the sea. the fog the the! sea the.'
      order: 2
      discount: 0.2
      min_count: 1
      histories: [[3, 2, 4], []]
    output: {'tokens': ['<s>', '</s>', '<unk>', 'the', '.', 'sea', '!', 'fog'], 'probabilities': [[0.0, 0.948042328042, 0.000634920635, 0.022116402116, 0.011005291005, 0.011005291005, 0.003597883598, 0.003597883598], [0.0, 0.022063492063, 0.000952380952, 0.733174603175, 0.016507936508, 0.216507936508, 0.005396825397, 0.005396825397]], 'histories': [[3, 2, 4], []]}
    generated: true
  - label: 'random text at order 4'
    input:
      text: 'the sea. the sea. sea the fog. a the fog fog. the a a sea.'
      order: 4
      discount: 0.75
      min_count: 1
      histories: [[]]
    output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'the', 'sea', 'a', 'fog'], 'probabilities': [[0.0, 0.017834464286, 0.002343214286, 0.017834464286, 0.761459464286, 0.096814464286, 0.093169464286, 0.010544464286]], 'histories': [[]]}
    generated: true
  - label: 'random text at order 1'
    input:
      text: 'the sea. the sea. fog the a a! the sea.'
      order: 1
      discount: 1.0
      min_count: 2
      histories: [[2, 4]]
    output: {'tokens': ['<s>', '</s>', '<unk>', 'the', '.', 'sea', 'a'], 'probabilities': [[0.0, 0.222222222222, 0.111111111111, 0.222222222222, 0.166666666667, 0.166666666667, 0.111111111111]], 'histories': [[2, 4]]}
    generated: true
  - label: 'random text at order 4'
    input:
      text: 'the sea. the sea. sea a the a. the sea. fog.'
      order: 4
      discount: 0.75
      min_count: 1
      histories: [[3, 3, 4, 2], []]
    output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'sea', 'the', 'a', 'fog'], 'probabilities': [[0.0, 0.232993197279, 0.030612244898, 0.232993197279, 0.18537414966, 0.18537414966, 0.090136054422, 0.042517006803], [0.0, 0.021231505102, 0.002789540816, 0.021231505102, 0.099517219388, 0.760517219388, 0.008213647959, 0.086499362245]], 'histories': [[3, 3, 4, 2], []]}
    generated: true
  - label: 'random text at order 4'
    input:
      text: 'the sea. the sea. the the sea. fog fog fog fog.'
      order: 4
      discount: 1.0
      min_count: 1
      histories: [[2, 4], []]
    output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'fog', 'the', 'sea'], 'probabilities': [[0.0, 0.100877192982, 0.021929824561, 0.100877192982, 0.600877192982, 0.100877192982, 0.074561403509], [0.0, 0.025219298246, 0.00548245614, 0.025219298246, 0.025219298246, 0.900219298246, 0.018640350877]], 'histories': [[2, 4], []]}
    generated: true
