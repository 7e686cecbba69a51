"""A learning environment over `manarete rpc`, with `reset` and `step` as Gymnasium has them."""

import json
import random
import subprocess
from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]
PLAYER = 1


class RpcError(Exception):
    """The server's error. The request has changed nothing."""

    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code: int = error["code"]


class Client:
    """Starts the server, and calls its methods."""

    def __init__(self, command: Sequence[str] = ("manarete", "rpc")) -> None:
        self._server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def call(self, method: str, **params: object) -> Any:
        requests, responses = self._server.stdin, self._server.stdout
        assert requests is not None and responses is not None
        print(json.dumps({"jsonrpc": "2.0", "id": 0, "method": method, "params": params}), file=requests, flush=True)
        line = responses.readline()
        if not line:
            raise EOFError(f"the server ended with the status {self._server.wait()}")
        response = json.loads(line)
        if "error" in response:
            raise RpcError(response["error"])
        return response["result"]

    def close(self) -> None:
        """The server ends with its input."""
        self._server.communicate()


class MagicEnv:
    """The agent is player 1, against a built-in player. A win is worth 1, and a loss -1.

    An observation has the agent's `view` and the `question`. An action is a place in `info["answers"]`.
    """

    def __init__(self, client: Client, decks: Sequence[str], opponent: str = "random", most_steps: int = 2000) -> None:
        self._client = client
        self._setup = {"decks": list(decks), "opponents": {"2": opponent}, "autoPass": "always"}
        self._most_steps = most_steps
        self._seeds = random.Random()
        self._game: int | None = None
        self._answers: list[Json] = []

    def reset(self, *, seed: int | None = None) -> tuple[Json, Json]:
        """Starts a game, and returns the observation and the info. A seed fixes this game and those after it."""
        if seed is not None:
            self._seeds.seed(seed)
        self.close()
        status = self._client.call("game.new", seed=self._seeds.getrandbits(63), **self._setup)
        self._game = status["game"]
        return self._observe(status)

    def step(self, action: int) -> tuple[Json, float, bool, bool, Json]:
        """Returns the observation, the reward, whether the game is over, whether it is cut short, and the info."""
        status = self._client.call("game.answer", game=self._game, answer=self._answers[action]["id"])
        observation, info = self._observe(status)
        reward = 0.0 if not status["winner"] else 1.0 if status["winner"] == PLAYER else -1.0
        return observation, reward, status["over"], not status["over"] and status["move"] >= self._most_steps, info

    def close(self) -> None:
        if self._game is not None:
            self._client.call("game.close", game=self._game)
            self._game = None

    def _observe(self, status: Json) -> tuple[Json, Json]:
        question = status["question"]
        if question is None:
            self._answers = []
        else:
            self._answers = question["actions"] or self._client.call("game.legalAnswers", game=self._game)
        view = self._client.call("game.view", game=self._game, player=PLAYER)
        return {"view": view, "question": question}, {"answers": self._answers}
