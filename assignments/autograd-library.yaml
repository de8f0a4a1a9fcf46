title: A tensor autograd library that trains a network
statement: |
  Build a small PyTorch of your own on top of NumPy. You write a tensor that remembers how it was
  computed, and teach it broadcasting, matrix products and a loss. Then you stack those into a
  network, and train it to untangle three spirals.

  All six steps go in one file, and each uses the code that you wrote before it.
questions:
  - {problem: grad-tensor, points: 1}
  - {problem: grad-broadcast, points: 1}
  - {problem: grad-matmul, points: 1}
  - {problem: grad-loss, points: 1}
  - {problem: grad-network, points: 1}
  - {problem: grad-train, points: 1}
