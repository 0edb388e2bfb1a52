"""The trained network evaluated in numpy, so that a saved model needs no engine."""

from collections.abc import Mapping

import numpy as np

from ...core.arrays import Floats
from ...core.parallel import in_chunks

LAYER_NORM_EPSILON = 1e-5


def forward(weights: Mapping[str, Floats], matrix: Floats) -> Floats:
    """f_MLP(x) + α · f_interact(x) of BIHL Eq. 6. The zone's bias is added by the caller."""

    def linear(name: str, x: Floats) -> Floats:
        return x @ weights[f"{name}_weight"] + weights[f"{name}_bias"]

    def work(x: Floats) -> Floats:
        hidden = x
        for depth in range(sum(name.startswith("hidden") for name in weights) // 2):
            hidden = np.maximum(linear(f"hidden{depth}", hidden), 0)
        hidden = hidden - hidden.mean(axis=1, keepdims=True)
        hidden /= np.sqrt((hidden**2).mean(axis=1, keepdims=True) + LAYER_NORM_EPSILON)
        main = linear("head", hidden * weights["norm_gain"] + weights["norm_bias"])
        return (main + linear("mix_head", np.maximum(linear("mix", x), 0)))[:, 0]

    return in_chunks(work, matrix, rows=8_000).astype(float)
