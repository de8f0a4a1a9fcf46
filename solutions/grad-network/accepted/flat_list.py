class Network:
    def __init__(self, sizes, rng):
        self.tensors = []
        for i in range(1, len(sizes)):
            self.tensors.append(
                Tensor(rng.normal(0, (2 / sizes[i - 1]) ** 0.5, sizes[i - 1 : i + 1]))
            )
            self.tensors.append(Tensor([0] * sizes[i]))

    def parameters(self):
        return list(self.tensors)

    def __call__(self, X):
        h = Tensor(X)
        for i, tensor in enumerate(self.tensors):
            h = add(tensor, h) if i % 2 else matmul(relu(h) if i else h, tensor)
        return h
