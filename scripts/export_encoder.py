"""Export a sentence-transformers model that has no ONNX build, as a folder that the `encoder` setting can name.

Usage: python scripts/export_encoder.py MODEL FOLDER
It needs `pip install torch transformers onnx onnxruntime`, which is best done in a virtual environment of its own.
"""

import json
import sys
import tempfile
from importlib import import_module
from pathlib import Path


def export(name: str, folder: Path) -> None:
    # None of these is a dependency of pkmwiki, so the type checker cannot see them.
    torch, transformers, quantization = map(import_module, ("torch", "transformers", "onnxruntime.quantization"))
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModel.from_pretrained(name, attn_implementation="eager").eval()

    class TokenVectors(torch.nn.Module):  # type: ignore[name-defined,misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, input_ids: object, attention_mask: object) -> object:
            return self.model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state

    inputs = ["input_ids", "attention_mask"]
    sample = tokenizer("An example sentence.", return_tensors="pt")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        full_precision = Path(temporary, "model.onnx")
        torch.onnx.export(
            TokenVectors().eval(),
            tuple(sample[key] for key in inputs),
            full_precision,
            input_names=inputs,
            dynamic_axes={key: {1: "tokens"} for key in inputs},
            dynamo=False,
        )
        quantization.quantize_dynamic(full_precision, folder / "model.onnx", per_channel=True, reduce_range=True)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "encoder.json").write_text(json.dumps({"name": name}))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    export(sys.argv[1], Path(sys.argv[2]))
