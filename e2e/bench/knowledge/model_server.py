"""Serves BERT-shaped models of the Hugging Face hub as /v1/embeddings and /v1/rerank, for the retrieval benchmark.

    pip install numpy 'tokenizers<1' safetensors huggingface_hub
    python model_server.py PORT [CACHE_FILE]

A request's `model` is the hub's name. Embeddings are mean-pooled, and a reranker is a cross-encoder with one output.
"""

import functools
import json
import sqlite3
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer


class Bert:
    def __init__(self, name):
        with open(hf_hub_download(name, "config.json")) as file:
            self.config = json.load(file)
        weights = load_file(hf_hub_download(name, "model.safetensors"))
        self.weights = {key.removeprefix("bert.").removeprefix("roberta."): value for key, value in weights.items()}
        self.tokenizer = Tokenizer.from_file(hf_hub_download(name, "tokenizer.json"))
        self.tokenizer.no_padding()
        self.is_roberta = "roberta" in self.config["model_type"]
        self.first_position = self.config["pad_token_id"] + 1 if self.is_roberta else 0
        self.tokenizer.enable_truncation(self.config["max_position_embeddings"] - self.first_position)

    def linear(self, name, x):
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def norm(self, name, x):
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + self.config["layer_norm_eps"])
        return x * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]

    def attend(self, q, k, v):
        q, k, v = (m.reshape(len(m), self.config["num_attention_heads"], -1).swapaxes(0, 1) for m in (q, k, v))
        scores = q @ k.swapaxes(1, 2) / q.shape[-1] ** 0.5
        scores = np.exp(scores - scores.max(-1, keepdims=True))
        return (scores / scores.sum(-1, keepdims=True) @ v).swapaxes(0, 1).reshape(q.shape[1], -1)

    def states(self, inputs):
        """Each input's last hidden states. The inputs lie end to end, so nothing is padded."""
        encoded = self.tokenizer.encode_batch(inputs)
        cuts = np.cumsum([len(one) for one in encoded])[:-1]
        indexes = {
            "word": [one.ids for one in encoded],
            "token_type": [one.type_ids for one in encoded],
            "position": [np.arange(len(one)) + self.first_position for one in encoded],
        }
        parts = (self.weights[f"embeddings.{kind}_embeddings.weight"][np.concatenate(at)] for kind, at in indexes.items())
        x = self.norm("embeddings", sum(parts))
        for number in range(self.config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            qkv = (np.split(self.linear(f"{layer}.attention.self.{part}", x), cuts) for part in ("query", "key", "value"))
            attended = np.concatenate([self.attend(*one) for one in zip(*qkv)])
            x = self.norm(f"{layer}.attention.output", x + self.linear(f"{layer}.attention.output.dense", attended))
            wide = self.linear(f"{layer}.intermediate.dense", x)
            wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))  # GELU
            x = self.norm(f"{layer}.output", x + self.linear(f"{layer}.output.dense", wide))
        return np.split(x, cuts)

    def embed(self, texts):
        return [states.mean(0).tolist() for states in self.states(texts)]

    def score(self, pairs):
        firsts = np.stack([states[0] for states in self.states(pairs)])
        dense, out = ("classifier.dense", "classifier.out_proj") if self.is_roberta else ("pooler.dense", "classifier")
        return self.linear(out, np.tanh(self.linear(dense, firsts)))[:, 0].tolist()


load = functools.cache(Bert)
cache = sqlite3.connect(sys.argv[2] if len(sys.argv) > 2 else ":memory:")
cache.execute("create table if not exists answers (key text primary key, answer text)")


def answers(model, method, inputs):
    def stored(one):
        return cache.execute("select answer from answers where key = ?", [json.dumps([model, one])]).fetchone()

    new = list({one for one in inputs if not stored(one)})
    with cache:
        for one, answer in zip(new, method(load(model), new) if new else []):
            cache.execute("insert into answers values (?, ?)", [json.dumps([model, one]), json.dumps(answer)])
    return enumerate(json.loads(stored(one)[0]) for one in inputs)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path.endswith("/rerank"):
            scores = answers(asked["model"], Bert.score, [(asked["query"], text) for text in asked["documents"]])
            answer = {"results": [{"index": index, "relevance_score": score} for index, score in scores]}
        else:
            vectors = answers(asked["model"], Bert.embed, asked["input"])
            answer = {"data": [{"index": index, "embedding": vector} for index, vector in vectors]}
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
