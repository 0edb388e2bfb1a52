"""Checks that need torch, which never loads beside QGIS. test_network.py runs this file in the engine's Python."""

import json
import traceback
from dataclasses import asdict
from unittest import mock

import numpy as np
import torch
from numpy.testing import assert_allclose

from inhabit.algorithms.engine.jobs import network as job
from inhabit.algorithms.residents.bihl.forward import forward
from inhabit.algorithms.residents.bihl.settings import AS_PUBLISHED

PAPER = asdict(AS_PUBLISHED.network) | {"mean": 2.0, "sd": 0.5, "seed": 0, "shift": 1, "starts_at_offset": False}
SMALL = PAPER | {"hidden": (8, 4), "epochs": 3, "warm_epochs": 1}


def lesson(rows=300):
    x, zone = np.random.default_rng(0).normal(size=(rows, 6)).astype(np.float32), np.arange(rows) % 5
    ones, held = np.ones(rows), np.arange(rows) % 7 == 0
    census = np.bincount(zone, np.expm1(2 + 0.5 * x[:, 0])) * [1, 1, 1, 1, 1.5]
    arrays = {"x": x, "label": x[:, 0], "offset": 0 * ones, "weight": ones, "held": held, "expansion": ones}
    return arrays | {"zone": zone, "census": census, "zone_held": np.zeros(5, bool)}


def quiet(*_):
    pass


def check_table_4():
    network = job.Network(6, 4000, PAPER)
    kinds = ["Linear", "BatchNorm1d", "ReLU", "Dropout"] * 3 + ["LayerNorm", "Linear"]
    assert [type(layer).__name__ for layer in network.mlp] == kinds
    assert [layer.out_features for layer in network.mlp if hasattr(layer, "out_features")] == [256, 128, 64, 1]
    assert_allclose([layer.p for layer in network.mlp[3:12:4]], [0.2, 0.16, 0.128])
    assert [type(layer).__name__ for layer in network.interaction] == ["Linear", "ReLU", "Linear"]
    assert_allclose(network.zone_bias.std().item(), 0.05, rtol=0.1)
    assert [PAPER[name] for name in ("batch", "epochs", "patience", "clip_norm", "steps")] == [128, 80, 30, 0.5, 0]
    assert AS_PUBLISHED.sample == 0


def check_eq_6():
    network = job.Network(6, 2, PAPER).eval()
    with torch.no_grad():
        for head, value in ((network.mlp[-1], 1.5), (network.interaction[-1], 2.0)):
            head.weight.zero_()
            head.bias.fill_(value)
        network.zone_bias.copy_(torch.tensor([0.25, -1]))
        assert_allclose(network(torch.ones(3, 6), torch.tensor([0, 1, 2])), [1.95, 0.7, 1.7], rtol=1e-6)


def check_eq_8():
    assert_allclose(job.people(torch.tensor([0.0, 2]), PAPER), [6.389056, 19.085537], rtol=1e-6)  # e² - 1, e³ - 1


def check_eq_10():
    weights = [job.macro_weight(epoch, PAPER | {"lambda_max": 2}) for epoch in (1, 5, 10, 24, 45, 80)]
    assert_allclose(weights, [0.2, 1, 2, 1.809017, 1, 0], atol=1e-6)  # 1 + cos 36° at epoch 24
    assert job.macro_weight(1, PAPER | {"constant_lambda": True}) == 1


def check_eq_11():
    loss = job.micro_loss(torch.tensor([0.5, 3]), torch.zeros(2), torch.tensor([1, 0.5]))
    assert_allclose(loss, (0.125 + 0.5 * 2.5) / 2)


def check_eq_12_and_13():
    arrays = lesson(5) | {"zone": np.array([0, 0, 1, 1, 2]), "census": np.array([10.0, 20]), "zone_held": np.zeros(2)}
    arrays["offset"] = np.log([5.0, 9, 6, 6, 99])  # 4 + 8 and 5 + 5 people; the last home is in no zone
    settings = SMALL | {"mean": 0.0, "sd": 1.0, "embedding_sd": 0.0, "starts_at_offset": True}
    assert_allclose(job.Training(arrays, settings, "cpu").macro_step(1, quiet)[1], (0.2**2 + 0.5**2) / 2, rtol=1e-5)


def check_eq_9_weighs_the_macro_gradient_in_any_number_of_pieces():
    gradients = []
    for weight, piece in ((1, 1000), (0.25, 64)):
        training = job.Training(lesson(), SMALL, "cpu")
        with mock.patch.object(job, "PIECE", piece):
            training.macro_step(weight, quiet)
        gradients.append(torch.cat([parameter.grad.ravel() for parameter in training.parameters]))
    assert gradients[0].abs().max() > 0.01
    assert_allclose(gradients[1], 0.25 * gradients[0], atol=1e-6)


def check_a_step_is_clipped_adamw():
    ours, plain = (job.Training(lesson(), SMALL | {"dropout": 0.0}, "cpu") for _ in range(2))
    optimiser = torch.optim.AdamW(plain.parameters, SMALL["learning_rate"], weight_decay=SMALL["weight_decay"])
    for scale in (100, 0.1, 5):
        for training in (ours, plain):
            (scale * training.predict(slice(50)).square().mean()).backward()
        ours.step()
        torch.nn.utils.clip_grad_norm_(plain.parameters, 0.5)
        optimiser.step()
        optimiser.zero_grad()
    for left, right in zip(ours.parameters, plain.parameters, strict=True):
        assert_allclose(left.detach(), right.detach(), atol=1e-7)


def check_numpy_predicts_as_torch_does():
    arrays = lesson()
    training = job.Training(arrays, PAPER, "cpu")
    training.micro_epoch(quiet)
    weights, expected = training.network.eval().export(), training.predict(slice(None)).detach()
    assert_allclose(forward(weights, arrays["x"]) + weights["zone_bias"][arrays["zone"]], expected, atol=1e-4)


def check_training_learns_the_labels_and_the_census():
    arrays = lesson()
    weights = job.train(arrays, SMALL | {"hidden": (32,), "epochs": 60, "learning_rate": 0.01}, "cpu", quiet)
    assert np.corrcoef(forward(weights, arrays["x"]), arrays["label"])[0, 1] > 0.95
    assert weights["zone_bias"].argmax() == 4


def check_early_stopping_keeps_the_best_epoch():
    losses, macro_step = iter([5, 3, 4, 4, 4, 1]), job.Training.macro_step
    with mock.patch.object(job.Training, "macro_step", lambda *given: [*macro_step(*given)[:2], next(losses)]):
        weights = job.train(lesson(), SMALL | {"epochs": 20, "patience": 3}, "cpu", quiet)
    assert (len(weights["history"]), weights["best_epoch"]) == (5, 2)


def check_steps_read_nothing_back_from_the_device():
    # Tensors on "meta" have no values, so any read by the host raises.
    training = job.Training(lesson(), SMALL, "meta")
    training.micro_epoch(quiet)
    assert training.steps[0] == 3


def on_a_mock_gpu(device, error=None, rows=300):
    tried = []

    def train(arrays, settings, device, progress):
        tried.append(device)
        if error and device == "cuda":
            raise error
        return {}

    with (
        mock.patch.multiple(job, train=train, available_gpu=lambda: "cuda"),
        mock.patch.object(torch.cuda, "get_device_name", lambda: "Mock"),
    ):
        return job.run(lesson(rows), SMALL | {"device": device}, quiet)[1]["reason"], tried


def check_the_choice_of_device():
    assert on_a_mock_gpu("auto") == ("small_job", ["cpu"])
    assert on_a_mock_gpu("auto", rows=job.GPU_ROWS) == on_a_mock_gpu("gpu") == ("gpu", ["cuda"])
    assert on_a_mock_gpu("cpu", rows=job.GPU_ROWS) == ("asked", ["cpu"])


def check_a_full_gpu_falls_back_to_the_cpu():
    for error in (torch.cuda.OutOfMemoryError("CUDA out of memory."), RuntimeError("MPS backend out of memory")):
        assert on_a_mock_gpu("gpu", error) == ("out_of_memory", ["cuda", "cpu"])
    np.testing.assert_raises(RuntimeError, on_a_mock_gpu, "gpu", RuntimeError("illegal address"))


def failure(check):
    try:
        check()
    except Exception:
        return traceback.format_exc()
    return ""


if __name__ == "__main__":
    torch.set_num_threads(1)
    print(json.dumps({name: failure(check) for name, check in dict(globals()).items() if name.startswith("check_")}))
