"""The fixed word vectors: all-MiniLM-L6-v2's table, cut down to what a pack has room for."""

import re
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 160
_KEPT = re.compile(r"\[UNK\]|(##)?[a-z]+|5|[!-\"$-/:-@£€¢°×²³]")


def piece_table() -> tuple[list[str], NDArray[np.int8]]:
    """The pieces, the unknown one first, and their main components as bytes."""
    pieces = Path(hf_hub_download(MODEL, "vocab.txt")).read_text("utf-8").split("\n")
    with safe_open(hf_hub_download(MODEL, "model.safetensors"), "np") as weights:
        table = weights.get_tensor("embeddings.word_embeddings.weight")
    rows = [row for row, piece in enumerate(pieces) if _KEPT.fullmatch(piece)]
    vectors = table[rows].astype(np.float64)
    vectors -= vectors.mean(0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    # The table is in order of frequency, and the common words matter most.
    common = vectors[:8000]
    axes = np.linalg.eigh(common.T @ common)[1][:, ::-1][:, :WIDTH]
    vectors = vectors @ (axes * np.sign(axes[0]))
    scaled = np.round(vectors / np.quantile(np.abs(vectors), 0.9999) * 63).clip(-127, 127)
    return [pieces[row] for row in rows], scaled.astype(np.int8)
