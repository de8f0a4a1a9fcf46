from decimal import Decimal
from math import prod

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.special import log_expit


def exact(values):
    return np.vectorize(lambda value: Decimal(str(value)), otypes=[object])(values)


def with_gradients(outputs, inputs):
    gradients = {f"{name}.grad": value.grad for name, value in inputs.items()}
    return {name: value.tolist() for name, value in (outputs | gradients).items()}


def test_triplet_loss(agrees):
    def oracle(embeddings, labels, margin):
        distances, same = cdist(embeddings, embeddings), np.equal.outer(labels, labels)
        farthest = np.ma.array(distances, mask=~same | np.eye(len(same), dtype=bool)).max(axis=1)
        nearest = np.ma.array(distances, mask=same).min(axis=1)
        losses = (farthest - nearest + margin).compressed().clip(min=0)
        return losses.mean() if losses.size else 0

    agrees("triplet-loss", oracle)


def test_clip_loss(agrees):
    torch = pytest.importorskip("torch")
    functional = torch.nn.functional

    def oracle(**arrays):
        inputs = {name: torch.tensor(a).double().requires_grad_() for name, a in arrays.items()}
        images, texts = (functional.normalize(inputs[name]) for name in ("images", "texts"))
        logits, pairs = inputs["log_scale"].exp() * images @ texts.T, torch.arange(len(images))
        loss = sum(functional.cross_entropy(each, pairs) for each in (logits, logits.T)) / 2
        loss.backward()
        return with_gradients({"output": loss}, inputs)

    agrees("clip-loss", oracle)


def test_vae_elbo(agrees):
    torch = pytest.importorskip("torch")
    laws = torch.distributions

    def oracle(x, mu, log_var, noise, decoder, beta):
        mu, log_var = (torch.tensor(each).requires_grad_() for each in (mu, log_var))
        posterior = laws.Normal(mu, log_var.exp().sqrt())
        z = posterior.mean + posterior.stddev * torch.tensor(noise)
        pixels = laws.Bernoulli(logits=z @ torch.tensor(decoder), validate_args=False)
        divergence = laws.kl_divergence(posterior, laws.Normal(0, 1)).sum()
        loss = (beta * divergence - pixels.log_prob(torch.tensor(x)).sum()) / len(x)
        (loss + z.flatten() @ torch.arange(z.numel()).double().cos()).backward()
        return with_gradients({"value": loss, "z": z}, {"mu": mu, "log_var": log_var})

    agrees("vae-elbo", oracle)


def test_gan_losses(agrees):
    def oracle(real_logits, fake_logits, smoothing):
        real = (1 - smoothing) * log_expit(real_logits) + smoothing * log_expit(-real_logits)
        return -real.mean() - log_expit(-fake_logits).mean(), -log_expit(fake_logits).mean()

    agrees("gan-losses", oracle)


def test_ddpm_forward_process(agrees):
    def oracle(x0, t, noise, steps, beta_start, beta_end):
        start, end = exact([beta_start, beta_end])
        alphas = [1 - start - (end - start) * step / (steps - 1) for step in range(steps)]
        left = np.array([prod(alphas[: step + 1]) for step in t])
        return (exact(x0).T * np.sqrt(left) + exact(noise).T * np.sqrt(1 - left)).T.astype(float)

    agrees("ddpm-forward-process", oracle)


def test_ddpm_reverse_step_follows_bayes_rule(agrees):
    def oracle(x, t, predicted_noise, noise, betas, clip):
        alphas, rows = 1 - exact(betas), []
        for row, step, guess, draw in zip(
            exact(x), t, exact(predicted_noise), exact(noise), strict=True
        ):
            alpha, before = alphas[step], prod(alphas[:step], start=Decimal(1))
            clean = (row - (1 - alpha * before).sqrt() * guess) / (alpha * before).sqrt()
            prior = before.sqrt() * (clean.clip(-1, 1) if clip else clean)
            # Condition the earlier step's Gaussian on the row, as a Kalman filter does.
            gain = (1 - before) * alpha.sqrt() / (alpha * (1 - before) + 1 - alpha)
            variance = (1 - gain * alpha.sqrt()) * (1 - before)
            rows.append(prior + gain * (row - alpha.sqrt() * prior) + variance.sqrt() * draw)
        return np.array(rows, float)

    agrees("ddpm-reverse-step", oracle)


def test_ddim_guided_step(agrees):
    def oracle(t, t_prev, alpha_bars, **inputs):
        names = "x", "eps_uncond", "eps_cond", "noise", "guidance", "eta"
        x, plain, prompted, noise, weight, eta = (exact(inputs[name])[()] for name in names)
        now, before = exact([*alpha_bars, 1])[[t, t_prev]]
        sigma = eta * ((1 - before) * (before - now) / (before * (1 - now))).sqrt()
        along = (1 - before - sigma**2).sqrt() - (before * (1 - now) / now).sqrt()
        guided = weight * prompted - (weight - 1) * plain
        return ((before / now).sqrt() * x + along * guided + sigma * noise).astype(float)

    agrees("ddim-guided-step", oracle)
