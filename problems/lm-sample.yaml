title: Let the model write
difficulty: medium
topic: Decoding
collection: 'Project: Language Model'
project: language-model
order: 3706
related: [inverse-cdf-sampling, top-k-sampling]
statement: |
  Write `finish_sentence(model, prompt, temperature, draws)`, which lets one of your `LanguageModel`
  objects go on from the text `prompt`. The list `draws` holds the random numbers that it may use.

  The history starts as the ids of the prompt, which is at most one sentence. It starts empty if the
  prompt has no tokens. For each number $u$ of `draws`, in order:

  1. Get the model's probabilities $p$ after the history. The unknown id 2 must never be written, so
     its weight is 0. Every other id $w$ has the weight $p_w^{1/t}$, where $t$ is `temperature`.
  2. Scale the weights to add up to 1. Choose the lowest id at which their running sum, from id 0
     on, is greater than $u$.
  3. If that is the end id 1, stop. Otherwise, add it to the history. A mark such as `.` does not
     stop the loop.

  Return the whole history, prompt included, as the vocabulary's `decode` writes it. If the draws
  run out, the sentence is left unfinished.
constraints:
  - '`temperature` is from 0.001 to 5. At the low end, $p^{1/t}$ can be too small for a float.'
  - There are 0 to 40 draws, with $0 \le u < 1$. Other than 0, none is within $10^{-9}$ of a running sum.
function: finish_sentence
also: [LanguageModel, bits_per_token]
parameters: {text: str, order: int, min_count: int, prompt: str, temperature: float, draws: list}
script: |
  finish_sentence(LanguageModel(text, order, 0.5, min_count), prompt, temperature, draws)
starter: |
  def finish_sentence(model, prompt, temperature, draws):
      """Return the prompt and what the model writes after it, as one string."""
      ...
demo: |
  import random

  log = """
  The fog came in at dawn and hid the rocks. I lit the lamp at dusk and watched the sea.
  The cat slept on the stairs all day. The wind came from the north and rattled the door.
  A small boat came in at dusk with a load of herring. I climbed the stairs and polished the lamp.
  The gulls sat on the roof and argued about the weather. The sea was calm all night.
  I made a pot of tea and wrote a letter to my sister. The cat sat on the rocks and watched the gulls.
  A whale came up at dawn and looked at the lamp. The wind dropped at noon, and the sea was calm.
  My sister sent a letter and a jar of plums. The captain came in at noon and ate the last of the plums.
  The rain fell on the roof all night. I mended the door and made a pot of soup.
  The moon rose over the rocks and hid behind a cloud. The cat ate the last of the herring.
  A ship went by at midnight with a load of oranges. The captain sat on the stairs and argued with the cat.
  I counted the gulls and wrote a song about the rain. The storm came from the west and took the ladder.
  A seal slept on the rocks all day. The lamp went out at midnight, and I climbed the stairs in the dark.
  The gulls took the last of the soup. I watched the moon and thought about my sister.
  The fog lifted at noon, and the captain mended the boat. A seal came up at dusk and sang to the moon.
  The cat climbed the ladder and looked at the sea. I sat in the dark and listened to the wind.
  The storm rattled the lamp all night. My sister sent a box of candles and a book about the sea.
  The whale sang to the ship all night. I painted the door and thought about the weather.
  The captain sent a box of oranges to my sister. The rain came in at dusk, and the cat hid behind the door.
  """
  unseen = """The cat watched the sea all night. I mended the lamp at dawn. A seal sat on the stairs
  and ate the herring. The captain wrote a letter about the fog. The wind took the roof."""
  print("Bits per token      on the log   on unseen days")
  for order in range(1, 6):
      model = LanguageModel(log, order, 0.75, 1)
      print(f"  order {order} {bits_per_token(model, log):20.2f} {bits_per_token(model, unseen):16.2f}")
  model, rng = LanguageModel(log, 3, 0.3, 1), random.Random(3)
  for temperature in (0.5, 0.8, 2):
      print(f"\nThe keeper's log, by your model of order 3 at temperature {temperature}")
      for prompt in ("The cat", "I", "The captain", "A whale"):
          print(" ", finish_sentence(model, prompt, temperature, [rng.random() for _ in range(30)]))
teaching:
  background: |
    A temperature below 1 favours the likely tokens, and the model repeats its training text. One
    above 1 flattens the distribution, until grammar gives way. Large language models write by this
    same loop, with a network in place of the counts.
  approach: |
    Remove the unknown id, and divide by the largest probability that is left before you take the
    power. The best id then has the weight 1, however low the temperature is.
  pitfalls: |
    - Dividing probabilities by the temperature does nothing, as scaling undoes it.
    - With "at least $u$", a draw of 0 chooses the start id, whose weight is 0.
generate: {cases: 12}
examples:
  - input: {text: "go go on", order: 2, min_count: 1, prompt: "go", temperature: 1, draws: [0.7, 0.3, 0.9]}
    output: Go on
    reasoning: |
      The model's discount is 0.5. After `go`, and without `<unk>`, the running sums are 0.115 at
      the end id, 0.623 at `go` and 1 at `on`, so 0.7 chooses `on`. After that the end id has 0.639,
      so 0.3 stops the sentence.
hidden:
  - {label: no draws, input: {text: "a b.", order: 2, min_count: 1, prompt: "B , A", temperature: 1, draws: []}, output: 'B <unk> a'}
  - {label: an empty prompt, input: {text: "a b c. a c b.", order: 3, min_count: 1, prompt: "", temperature: 0.8, draws: [0.51, 0.93, 0.67, 0.31, 0.22]}, output: 'A c b.'}
  - {label: a draw of zero, input: {text: "a b c. a c b.", order: 2, min_count: 1, prompt: "a", temperature: 1, draws: [0.91, 0, 0.91, 0.91]}, output: 'A c'}
  - {label: ending at once, input: {text: "a b.", order: 1, min_count: 1, prompt: "", temperature: 1, draws: [0.01, 0.9]}, output: ''}
  - {label: an unknown word in the prompt, input: {text: "a x b. a y b. b a.", order: 2, min_count: 2, prompt: "a zebra", temperature: 0.5, draws: [0.61, 0.33, 0.42]}, output: 'A <unk> b.'}
  - {label: a very low temperature, input: {text: "a b c d a e a b", order: 1, min_count: 1, prompt: "c", temperature: 0.001, draws: [0.013, 0.987, 0.41]}, output: 'C a a a'}
  - {label: a very low temperature where unknown is likeliest, input: {text: "p q r s t u v w a a", order: 1, min_count: 2, prompt: "", temperature: 0.001, draws: [0.21, 0.83]}, output: 'A a'}
  - {label: going on after a full stop, input: {text: "a b. b a.", order: 2, min_count: 1, prompt: "a b.", temperature: 5, draws: [0.97, 0.42, 0.67, 0.97]}, output: 'A b. b. a b'}
  - {label: a prompt with no tokens, input: {text: "a b. b a.", order: 2, min_count: 1, prompt: " - ", temperature: 1, draws: [0.61, 0.83]}, output: 'A b'}
  - label: the highest order
    script: |
      model = LanguageModel("x b c d e. y b c d f.", 5, 0.5, 1)
      [finish_sentence(model, prompt, 0.5, [0.45, 0.45]) for prompt in ("x b c d", "y b c d")]
    output: ['X b c d e.', 'Y b c d f.']
  - label: the most draws
    script: |
      finish_sentence(LanguageModel("a b c", 1, 0.5, 1), "c c c", 1, [0.4, 0.6, 0.9, 0.7] * 10)
    output: 'C c c a b c b a b c b a b c b a b c b a b c b a b c b a b c b a b c b a b c b a b c b'
  - label: a close second at the lowest temperature
    script: |
      model = LanguageModel("a " * 301 + "b " * 300, 1, 0.5, 1)
      finish_sentence(model, "", 0.001, [0.9, 0.99, 0.5])
    output: 'A b a'
  - label: tiny probabilities at the highest temperature
    script: |
      model = LanguageModel("a b c", 3, 1e-6, 1)
      [finish_sentence(model, "a", 5, [draw]) for draw in (0.001, 0.006, 0.012, 0.99)]
    output: ['A', 'A b', 'A b', 'A b']
  - label: prompts that end in each mark
    script: |
      model = LanguageModel("a b! b a? a, b.", 2, 0.5, 1)
      [finish_sentence(model, f"a{mark}", 2, [0.63, 0.41]) for mark in ",!?"]
    output: ['A, b b', 'A! b b', 'A? b b']
  - label: 'sharpened'
    input:
      text: 'sea. fog fog sea fog. a ship ship sea. ,. the!'
      order: 1
      min_count: 2
      prompt: 'sea fog'
      temperature: 0.3
      draws: [0.77371]
    output: 'Sea fog.'
    generated: true
  - label: 'not sharpened'
    input: {text: 'fog.', order: 3, min_count: 2, prompt: 'a', temperature: 1.0, draws: [0.84371]}
    output: '<unk>'
    generated: true
  - label: 'sharpened'
    input:
      text: 'fog a! a. a sea ship! fog , sea the! ship ship the ship!'
      order: 1
      min_count: 2
      prompt: ''
      temperature: 0.3
      draws: [0.70371, 0.86371, 0.59371, 0.64371, 0.60371]
    output: 'Ship a!!!'
    generated: true
  - label: 'sharpened'
    input:
      text: 'ship. the the! ship ship sea!'
      order: 2
      min_count: 2
      prompt: ''
      temperature: 0.3
      draws: [0.43371, 0.37371]
    output: 'Ship ship'
    generated: true
  - label: 'sharpened'
    input:
      text: ',. ,. fog sea a!'
      order: 1
      min_count: 1
      prompt: 'sea sea'
      temperature: 0.6
      draws: [0.30371, 0.19371, 0.27371, 0.89371, 0.89371, 0.66371, 0.26371]
    output: 'Sea sea'
    generated: true
  - label: 'not sharpened'
    input:
      text: 'the the a! sea the fog. , a the a! a a the.'
      order: 2
      min_count: 1
      prompt: 'ship'
      temperature: 1.0
      draws: [0.66371, 0.99371, 0.22371, 0.35371, 0.99371]
    output: '<unk> the sea the a sea'
    generated: true
  - label: 'sharpened'
    input:
      text: 'a the a fog. the fog.'
      order: 1
      min_count: 1
      prompt: 'fog ship'
      temperature: 0.6
      draws: [0.38371, 0.90371]
    output: 'Fog <unk>. the'
    generated: true
  - label: 'sharpened'
    input:
      text: 'the ship the sea! fog the. fog a , fog.'
      order: 1
      min_count: 1
      prompt: 'sea fog'
      temperature: 0.3
      draws: [0.24371, 0.94371, 0.43371, 0.22371, 0.18371, 0.59371, 0.89371]
    output: 'Sea fog'
    generated: true
  - label: 'not sharpened'
    input:
      text: 'sea sea ship. , the a a. sea , , fog. the the! ship.'
      order: 3
      min_count: 1
      prompt: 'sea'
      temperature: 2.5
      draws: [0.63371, 0.21371, 0.44371, 0.36371]
    output: 'Sea the..'
    generated: true
  - label: 'not sharpened'
    input:
      text: 'a sea ship ship! the fog. , ship. fog.'
      order: 3
      min_count: 2
      prompt: 'fog'
      temperature: 1.0
      draws: [0.68371, 0.32371, 0.97371, 0.48371, 0.94371]
    output: 'Fog.'
    generated: true
  - label: 'not sharpened'
    input:
      text: 'fog , sea ship. the sea. a. a a the the! the.'
      order: 1
      min_count: 1
      prompt: 'sea'
      temperature: 2.5
      draws: [0.76371, 0.39371, 0.91371, 0.47371]
    output: 'Sea, the fog a'
    generated: true
  - label: 'not sharpened'
    input:
      text: 'the the fog. ship a a a. fog fog sea a.'
      order: 1
      min_count: 2
      prompt: 'fog ,'
      temperature: 2.5
      draws: [0.17371]
    output: 'Fog <unk>'
    generated: true
