"""Settings of the BIHL estimate: the recommended preset, and the paper's."""

from dataclasses import dataclass

DEVICES = ("auto", "cpu", "gpu")


@dataclass(frozen=True)
class TreeSettings:
    members: int = 5  # K of Eq. 3
    rounds: int = 30
    leaves: int = 8  # at most 32, the bits that `trees.Forest` has for them
    learning_rate: float = 0.1
    row_share: float = 0.8
    column_share: float = 0.8
    # In the units of the row weights, which are precisions in the recommended preset.
    ridge: float = 100.0


@dataclass(frozen=True)
class NetworkSettings:
    hidden: tuple[int, ...] = (64, 32, 16)
    dropout: float = 0.2
    dropout_decay: float = 0.8
    interaction_width: int = 32
    alpha: float = 0.1  # Eq. 6
    embedding_sd: float = 0.05
    batch: int = 512
    epochs: int = 24
    # Mini-batches in an epoch; 0 for one pass over all homes.
    steps: int = 4
    patience: int = 8
    clip_norm: float = 0.5
    learning_rate: float = 0.003
    weight_decay: float = 0.01
    lambda_max: float = 1.0  # Eq. 10
    warm_epochs: int = 4
    constant_lambda: bool = False


@dataclass(frozen=True)
class BihlSettings:
    # True: the paper's labels and features. False: both learners correct the household model.
    as_published: bool = False
    trees: TreeSettings = TreeSettings()
    network: NetworkSettings = NetworkSettings()
    # Homes that the learners see; 0 for all.
    sample: int = 8_000
    use_location: bool = True
    use_category: bool = True
    device: str = "auto"
    seed: int = 0


RECOMMENDED = BihlSettings()
# Table 4, and our choices where the paper gives none.
AS_PUBLISHED = BihlSettings(
    as_published=True,
    trees=TreeSettings(rounds=100, leaves=31, ridge=0.0),
    network=NetworkSettings(
        hidden=(256, 128, 64), batch=128, epochs=80, steps=0, patience=30, learning_rate=0.001, warm_epochs=10
    ),
    sample=0,
)
PRESETS = (RECOMMENDED, AS_PUBLISHED)
