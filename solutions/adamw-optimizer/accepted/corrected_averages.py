import torch


class AdamW(torch.optim.Optimizer):
    def __init__(self, params, lr, betas, eps, weight_decay):
        super().__init__(
            params, {"lr": lr, "betas": betas, "eps": eps, "weight_decay": weight_decay}
        )

    def step(self):
        for group in self.param_groups:
            for p in (p for p in group["params"] if p.grad is not None):
                self.update(p.data, p.grad, self.state[p], group)

    def update(self, values, gradient, state, group):
        if not state:
            state.update(step=0, mean=torch.zeros_like(values), square=torch.zeros_like(values))
        state["step"] += 1
        # These averages are stored with the correction already applied.
        for key, new, beta in zip(("mean", "square"), (gradient, gradient**2), group["betas"]):
            state[key].lerp_(new, (1 - beta) / (1 - beta ** state["step"]))
        direction = state["mean"] / (state["square"] ** 0.5 + group["eps"])
        values -= group["lr"] * (direction + group["weight_decay"] * values)
