title: 'Churn from a dirty table'
difficulty: medium
topic: Classification
collection: Labs
order: 3402
related: [roc-auc, logistic-regression, one-hot-encoding]
statement: |
  Predict which customers will leave. `train` and `test` are tables, each a dict from a column's name
  to a list of its values. `y_train` is 1 for those in `train` who left, about a third, and 0 for the
  rest. Return one score for each row of `test`, higher where leaving is likelier. The scores' **ROC
  AUC** must be at least 0.87.

  The tables are as the billing system exported them:

  | Column | What it holds |
  |---|---|
  | `id` | A random customer number. |
  | `tenure` | Months as a customer, from 1 to 72, or -999 where that is unknown. |
  | `bill` | The yearly bill as text, such as `"$1,204.50"`, `"$310.00"` or `"987.25"`. |
  | `tickets` | The number of complaints, or `None` where that is unknown. |
  | `plan` | `monthly`, `yearly` or `family`, in any letter case, and perhaps with spaces around it. |
  | `idle_days` | Days since the last login. In `train` it was recorded *after* people had left. In `test` nobody has left yet, and it says nothing of who will. |

  Values go missing at random. The log-odds of leaving are a linear function of the true tenure, bill
  and tickets, plus a constant for each plan. All four matter.
constraints:
  - Each table has 3,000 rows, in random order.
  - Use only NumPy and the standard library, or pandas too if you have it.
function: churn_scores
parameters:
  train: dict
  y_train: ndarray
  test: dict
measure: ROC AUC
at_least: 0.87
forbid: [sklearn, scipy, torch, xgboost, lightgbm]
seed: 0
limits: {seconds: 10, memory_mb: 1024}
starter: |
  import numpy as np


  def churn_scores(train, y_train, test):
      """Return one score for each test row, higher where leaving is likelier."""
      ...
teaching:
  background: |
    On a real table, cleaning usually gains more than the choice of model does. A column that was
    filled in after the outcome is the worst dirt, since it makes validation look better.
  approach: |
    Clean both tables with one function. Fill the gaps and scale with the training table's figures,
    and fit a logistic regression.
  pitfalls: |
    - A code such as -999 swamps the real values of its column.
    - Cross-validation cannot reveal the leak, because every training row has it.
make: |
  import numpy as np

  def make(rng):
      def sample(has_left, n=3000):
          tenure, bill = rng.randint(1, 73, n), rng.uniform(200, 1600, n)
          tickets, plan = rng.poisson(2, n), rng.randint(3, size=n)
          odds = (36 - tenure) / 15 + (bill - 900) / 290 + 0.8 * (tickets - 2) + effects[plan] - 1.3
          y = rng.rand(n) < 1 / (1 + np.exp(-odds))
          styles = [str.lower, str.upper, str.title, " {}".format, "{} ".format]
          money = ["${:,.2f}", "{:.2f}"]
          table = {
              "id": (100000 + rng.permutation(n) * 2 + has_left).tolist(),
              "tenure": np.where(rng.rand(n) < 0.08, -999, tenure).tolist(),
              "bill": [money[i].format(x) for i, x in zip(rng.randint(2, size=n), bill)],
              "tickets": np.where(rng.rand(n) < 0.08, None, tickets).tolist(),
              "plan": [styles[i](x) for i, x in zip(rng.randint(5, size=n), names[plan].tolist())],
              "idle_days": (rng.exponential(15, n) + 60 * y * has_left).astype(int).tolist(),
          }
          return table, y.astype(int)

      names, effects = np.array(["monthly", "yearly", "family"]), np.array([1.6, -1.6, 0])
      (train, y_train), (test, y_test) = sample(True), sample(False)
      return {"input": {"train": train, "y_train": y_train, "test": test}, "output": y_test}
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      scores, left = np.array(actual, dtype=float), np.array(expected) == 1
      if scores.shape != left.shape:
          return f"Return {len(left)} scores in one axis, and not the shape {scores.shape}."
      stayed = np.sort(scores[~left])
      below = [np.searchsorted(stayed, scores[left], side) for side in ("left", "right")]
      return float(np.mean(below) / len(stayed))
examples:
  - made: {seed: 0}
    reasoning: |
      The AUC is the chance that a customer who leaves scores higher than one who stays, with ties
      counting half. Random scores get about 0.5.
hidden:
  - {label: a second data set, made: {seed: 2958317333}}
  - {label: a third data set, made: {seed: 3344131971}}
  - {label: a fourth data set, made: {seed: 1582970425}}
