package org.example.search;

import io.github.manarete.Engine;
import io.github.manarete.Game;
import java.util.Random;

/** Two random players play one game. */
public final class FirstGame {
    private FirstGame() {}

    public static void main(String[] args) {
        Engine engine = Engine.builder().build();
        String list = "20 Mountain\n10 Gray Ogre\n10 Lightning Bolt";
        Random random = new Random(1);
        try (Game game = engine.start(1, engine.deck("Ann", list), engine.deck("Ben", list))) {
            while (!game.isOver()) {
                game.answer(game.legalAnswers().random(random.nextLong()));
            }
            System.out.println(game.board().player(game.winner().orElseThrow()) + " wins");
        }
    }
}
