title: A z-test for an A/B test
difficulty: easy
topic: Statistics
collection: Probability and Statistics
order: 905
related: [bootstrap-confidence-interval]
statement: |
  Variant A had $x_A$ successes in $n_A$ trials, and variant B had $x_B$ in $n_B$. Test whether
  their rates differ. With the pooled rate $p = (x_A + x_B) / (n_A + n_B)$, the statistic is

  $$z = \frac{x_B / n_B - x_A / n_A}{\sqrt{p (1 - p) (1 / n_A + 1 / n_B)}} .$$

  If $p$ is 0 or 1, take $z = 0$. Use no continuity correction. With $\Phi$ for the standard normal
  distribution function, the p-value depends on `alternative`:

  - `"greater"` (B is better) gives $1 - \Phi(z)$.
  - `"less"` gives $\Phi(z)$.
  - `"two-sided"` gives $2 (1 - \Phi(|z|))$.

  Return `(z, p_value)`. You can get $\Phi$ from `math.erf`.
constraints:
  - >-
    Each number of trials is from 1 to $10^9$, and each number of successes is from 0 to its trials.
function: z_test
parameters:
  successes_a: int
  trials_a: int
  successes_b: int
  trials_b: int
  alternative: str
forbid: [scipy, statsmodels]
starter: |
  import math


  def z_test(successes_a, trials_a, successes_b, trials_b, alternative):
      """Return (z, p_value), where z is positive if B has the higher rate."""
      ...
teaching:
  background: |
    The p-value is the chance of a result at least this extreme if both variants had the same rate.
    The normal approximation behind it is poor with only a few successes or failures.
  approach: |
    Under that assumption both groups estimate one rate, so pool them for the standard error. Then
    use $\Phi(z) = (1 + \mathrm{erf}(z / \sqrt{2})) / 2$.
  steps: |
    1. Find the pooled rate and the standard error.
    2. Divide the difference in rates by it, unless it is zero.
    3. Take the tail or tails that the alternative asks for.
  pitfalls: |
    - The pooled rate is not the mean of the two rates, unless the groups are equally large.
    - Separate variances belong to the confidence interval, not to this test.
    - An epsilon in the variance swamps it when the groups are large.
  complexity: |
    Time and memory are $O(1)$.
generate: {cases: 18}
examples:
  - input: {successes_a: 20, trials_a: 50, successes_b: 30, trials_b: 50, alternative: two-sided}
    output: [2.0, 0.0455]
    reasoning: |
      The pooled rate is 0.5, so the standard error is $\sqrt{0.25 \times 0.04} = 0.1$. The rates
      differ by 0.2, so $z = 2$. Each tail holds 0.02275.
hidden:
  - label: no successes at all
    input: {successes_a: 0, trials_a: 10, successes_b: 0, trials_b: 25, alternative: two-sided}
    output: [0.0, 1.0]
  - label: no failures in a one-sided test
    input: {successes_a: 7, trials_a: 7, successes_b: 3, trials_b: 3, alternative: greater}
    output: [0.0, 0.5]
  - label: one trial in each group
    input: {successes_a: 1, trials_a: 1, successes_b: 0, trials_b: 1, alternative: less}
    output: [-1.4142135624, 0.0786496035]
  - label: equal rates in unequal groups
    input: {successes_a: 3, trials_a: 30, successes_b: 10, trials_b: 100, alternative: two-sided}
    output: [0.0, 1.0]
  - label: rare events in huge groups
    input: {successes_a: 3, trials_a: 1000000000, successes_b: 9, trials_b: 900000000, alternative: greater}
    output: [1.9170289573, 0.0276171265]
  - label: an overwhelming difference
    input: {successes_a: 900, trials_a: 1000, successes_b: 10, trials_b: 2000, alternative: two-sided}
    output: [-50.2695295977, 0.0]
  - label: 'small groups and the greater alternative'
    input: {successes_a: 481, trials_a: 822, successes_b: 136, trials_b: 262, alternative: 'greater'}
    output: [-1.8807538714, 0.9699972961]
    generated: true
  - label: 'small groups and the two-sided alternative'
    input: {successes_a: 2, trials_a: 6, successes_b: 0, trials_b: 5, alternative: 'two-sided'}
    output: [-1.4272480643, 0.1535084048]
    generated: true
  - label: 'large groups and the less alternative'
    input: {successes_a: 1247, trials_a: 2137, successes_b: 5822, trials_b: 9895, alternative: 'less'}
    output: [0.4129895404, 0.6601928615]
    generated: true
  - label: 'large groups and the greater alternative'
    input: {successes_a: 2016, trials_a: 6490, successes_b: 426, trials_b: 1477, alternative: 'greater'}
    output: [-1.6709181769, 0.9526310797]
    generated: true
  - label: 'large groups and the less alternative'
    input: {successes_a: 66522, trials_a: 90499, successes_b: 71095, trials_b: 96980, alternative: 'less'}
    output: [-0.9639725638, 0.1675298407]
    generated: true
  - label: 'small groups and the greater alternative'
    input: {successes_a: 11, trials_a: 34, successes_b: 11, trials_b: 19, alternative: 'greater'}
    output: [1.8097285287, 0.0351689481]
    generated: true
  - label: 'large groups and the two-sided alternative'
    input:
      successes_a: 385197
      trials_a: 414003
      successes_b: 70811
      trials_b: 75955
      alternative: 'two-sided'
    output: [1.8504300917, 0.0642515852]
    generated: true
  - label: 'large groups and the two-sided alternative'
    input: {successes_a: 2252, trials_a: 6151, successes_b: 247, trials_b: 718, alternative: 'two-sided'}
    output: [-1.1652286353, 0.2439264574]
    generated: true
  - label: 'large groups and the less alternative'
    input:
      successes_a: 21819629
      trials_a: 35854176
      successes_b: 55270029
      trials_b: 90817563
      alternative: 'less'
    output: [0.1780667918, 0.5706647392]
    generated: true
  - label: 'small groups and the greater alternative'
    input: {successes_a: 1, trials_a: 10, successes_b: 5, trials_b: 8, alternative: 'greater'}
    output: [2.3478713764, 0.0094405201]
    generated: true
  - label: 'large groups and the less alternative'
    input:
      successes_a: 53192495
      trials_a: 62498495
      successes_b: 67094047
      trials_b: 78837458
      alternative: 'less'
    output: [-0.9563417177, 0.1694498099]
    generated: true
  - label: 'large groups and the greater alternative'
    input:
      successes_a: 19762713
      trials_a: 71018731
      successes_b: 5324245
      trials_b: 19139496
      alternative: 'greater'
    output: [-0.8110846256, 0.7913414629]
    generated: true
  - label: 'large groups and the less alternative'
    input: {successes_a: 27002, trials_a: 89664, successes_b: 7329, trials_b: 24344, alternative: 'less'}
    output: [-0.0261485436, 0.489569429]
    generated: true
  - label: 'small groups and the greater alternative'
    input: {successes_a: 62, trials_a: 97, successes_b: 17, trials_b: 32, alternative: 'greater'}
    output: [-1.0866264148, 0.8613990268]
    generated: true
  - label: 'large groups and the less alternative'
    input: {successes_a: 2, trials_a: 593, successes_b: 62, trials_b: 3915, alternative: 'less'}
    output: [2.3908933685, 0.9915962832]
    generated: true
  - label: 'large groups and the less alternative'
    input:
      successes_a: 140469
      trials_a: 298775
      successes_b: 219713
      trials_b: 468462
      alternative: 'less'
    output: [-0.9761167067, 0.1645033166]
    generated: true
  - label: 'large groups and the less alternative'
    input:
      successes_a: 136070489
      trials_a: 325798498
      successes_b: 129855373
      trials_b: 310982887
      alternative: 'less'
    output: [-2.2488014608, 0.0122625652]
    generated: true
  - label: 'small groups and the less alternative'
    input: {successes_a: 56, trials_a: 460, successes_b: 41, trials_b: 203, alternative: 'less'}
    output: [2.6942228517, 0.9964723513]
    generated: true
