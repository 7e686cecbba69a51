package io.github.manarete.internal.cards.text.bind;

import java.util.Collections;
import java.util.List;

/** Grammatical person: "your" is said of you alone, and "their" of anybody else. */
public final class Person {
    private static final List<String> SECOND = List.of("you", "your");
    private static final List<String> THIRD = List.of("they", "their", "his", "player");

    private Person() {}

    /** For words whose pronouns all stand for one player. */
    public static void agree(List<String> words, Mention player) {
        if (player.role() == Mention.Role.YOU) {
            Misreading.unless(Collections.disjoint(words, THIRD), "it speaks of another player than you");
        } else {
            Misreading.unless(Collections.disjoint(words, SECOND), "it speaks of you, and is about another player");
        }
    }
}
