"""Plays a few games at random. The arguments are the server's command: `python3 play.py bin/manarete rpc`."""

import random
import sys

from manarete_env import Client, MagicEnv

DECK = "20 Mountain\n10 Gray Ogre\n10 Lightning Bolt"


def play(env: MagicEnv, seed: int) -> tuple[float, int]:
    """Returns the reward and the last turn."""
    chance = random.Random(seed)
    observation, info = env.reset(seed=seed)
    while True:
        observation, reward, terminated, truncated, info = env.step(chance.randrange(len(info["answers"])))
        if terminated or truncated:
            return reward, observation["view"]["turn"]


if __name__ == "__main__":
    client = Client(sys.argv[1:] or ["manarete", "rpc"])
    env = MagicEnv(client, [DECK, DECK])
    for game in range(3):
        print("game {}: reward {:+.0f} in turn {}".format(game, *play(env, game)))
    client.close()
