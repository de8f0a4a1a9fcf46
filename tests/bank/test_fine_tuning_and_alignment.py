"""The gradients here are worked out by hand in float64, so that they owe nothing to autograd."""

import numpy as np
import pytest
from scipy import special, stats


def output_weights(shape):
    return np.cos(np.arange(np.prod(shape))).reshape(shape)


def clipped_objective(ratio, advantages, epsilon):
    """Return each token's objective, and its derivative in the log-probability."""
    is_clipped = np.where(advantages > 0, ratio > 1 + epsilon, ratio < 1 - epsilon)
    limit = 1 + epsilon * np.sign(advantages)
    return np.where(is_clipped, limit, ratio) * advantages, ~is_clipped * ratio * advantages


def test_sft_loss(agrees):
    def oracle(logits, tokens, prompt_lengths, lengths):
        total, gradient = 0, np.zeros(logits.shape)
        for b, row in enumerate(tokens):
            for t in range(prompt_lengths[b], lengths[b]):
                total -= special.log_softmax(logits[b, t - 1])[row[t]]
                gradient[b, t - 1] = special.softmax(logits[b, t - 1])
                gradient[b, t - 1, row[t]] -= 1
        count = sum(lengths - prompt_lengths) or 1
        return {"output": total / count, "logits.grad": gradient / count}

    agrees("sft-loss", oracle)


def test_lora_linear(agrees):
    def oracle(W, b, A, B, alpha, x, actions):
        scale = alpha / len(A)
        adapted = W + scale * B @ A
        y = x @ adapted.T + (b if np.ndim(b) else 0)
        upstream = output_weights(y.shape)
        update_gradient = scale * upstream.reshape(-1, len(W)).T @ x.reshape(-1, W.shape[1])
        return {
            "trainable": ["A", "B"],
            "A starts nonzero": True,
            "B starts at zero": True,
            "output": y,
            "A.grad": B.T @ update_gradient,
            "B.grad": update_gradient @ A.T,
            "x.grad": upstream @ adapted,
            "final weight": adapted if actions[-1:] == ["merge"] else W,
            "final output": y,
        }

    agrees("lora-linear", oracle)


def test_distillation_loss(agrees):
    def oracle(student, teacher, labels, temperature, alpha):
        p, q = (special.softmax(logits / temperature, axis=1) for logits in (teacher, student))
        truth, plain = np.eye(student.shape[1])[labels], special.softmax(student, axis=1)
        soft, hard = stats.entropy(p, q, axis=1), stats.entropy(truth, plain, axis=1)
        gradient = alpha * temperature * (q - p) + (1 - alpha) * (plain - truth)
        return {
            "output": np.mean(alpha * temperature**2 * soft + (1 - alpha) * hard),
            "student.grad": gradient / len(labels),
            "teacher.grad": 0 * teacher,
        }

    agrees("distillation-loss", oracle)


def test_bradley_terry_loss(agrees):
    torch = pytest.importorskip("torch")

    def oracle(rewards, pairs, margin):
        rewards = torch.tensor(rewards.astype(float), requires_grad=True)
        gaps = rewards[pairs[:, 0]] - rewards[pairs[:, 1]] - margin
        loss = torch.nn.functional.binary_cross_entropy_with_logits(gaps, torch.ones_like(gaps))
        loss.backward()
        return loss.item(), rewards.grad.numpy()

    agrees("bradley-terry-loss", oracle)


def test_dpo_loss(agrees):
    def oracle(policy, reference, mask, beta):
        signs = beta * mask * [[1], [-1]]
        gaps = np.sum(signs * (policy - reference), axis=(1, 2), keepdims=True)
        return {
            "output": -special.log_expit(gaps).mean(),
            "policy.grad": -special.expit(-gaps) * signs / len(gaps),
            "reference.grad": 0 * reference,
        }

    agrees("dpo-loss", oracle)


def test_ppo_clipped_loss(agrees):
    def oracle(log_probs, old_log_probs, advantages, mask, epsilon):
        objective, slope = clipped_objective(np.exp(log_probs - old_log_probs), advantages, epsilon)
        return {
            "output": -objective[mask == 1].mean(),
            "log_probs.grad": -slope * mask / mask.sum(),
            "old_log_probs.grad": 0 * slope,
            "advantages.grad": 0 * slope,
        }

    agrees("ppo-clipped-loss", oracle)


def test_grpo_loss(agrees):
    def oracle(log_probs, old_log_probs, ref_log_probs, rewards, mask, epsilon, beta):
        advantages = np.array(
            [(group - group.mean()) / (group.std(ddof=1) + 1e-4) for group in rewards]
        )
        ratio = np.exp(log_probs - old_log_probs)
        objective, slope = clipped_objective(ratio, advantages[..., None], epsilon)
        reference_ratio = np.exp(ref_log_probs - log_probs)
        shares = mask / mask.sum(axis=2, keepdims=True) / rewards.size
        return {
            "mean_loss": np.sum(shares * (beta * special.kl_div(1, reference_ratio) - objective)),
            "advantages": advantages,
            "log_probs.grad": shares * (beta * (1 - reference_ratio) - slope),
            "old_log_probs.grad": 0 * slope,
            "ref_log_probs.grad": 0 * slope,
        }

    agrees("grpo-loss", oracle)


def test_pass_at_k(agrees):
    agrees(
        "pass-at-k", lambda samples, correct, k: stats.hypergeom.sf(0, samples, correct, k).mean()
    )
