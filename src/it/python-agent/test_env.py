"""MANARETE names the launcher."""

import os
import tempfile
import unittest
from pathlib import Path

from manarete_env import Client, MagicEnv, RpcError
from play import DECK, play

# It would spoil the responses if it reached standard output.
NOISY = 'rule "Noisy" ruleflow-group "cards" when Cards() then System.out.println("A rule prints this."); end'


class EnvTest(unittest.TestCase):
    client: Client

    @classmethod
    def setUpClass(cls) -> None:
        rules = Path(cls.enterClassContext(tempfile.TemporaryDirectory()), "noisy.drl")
        rules.write_text(NOISY, encoding="utf-8")
        cls.client = Client([os.environ.get("MANARETE", "manarete"), "rpc", "--rules", str(rules)])
        cls.addClassCleanup(cls.client.close)

    def test_a_seed_gives_one_game_to_its_end(self) -> None:
        env = MagicEnv(self.client, [DECK, DECK])
        reward, turn = play(env, 1)
        self.assertIn(reward, (1, -1))
        self.assertEqual(play(env, 1), (reward, turn))
        env.close()
        self.assertEqual(self.client.call("game.list"), [])

    def test_an_episode_is_cut_short(self) -> None:
        env = MagicEnv(self.client, [DECK, DECK], most_steps=1)
        self.addCleanup(env.close)
        observation, _ = env.reset(seed=1)
        self.assertEqual(observation["view"]["players"][1]["hand"], [])
        self.assertEqual(env.step(0)[1:4], (0, False, True))

    def test_an_error_is_raised(self) -> None:
        with self.assertRaises(RpcError) as raised:
            self.client.call("game.status", game=0)
        self.assertEqual(raised.exception.code, -32602)
